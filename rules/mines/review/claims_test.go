package review_test

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/pattern"
	"quartet/rules/mines/review"
)

const side = 7 // of the boards in this file

// A view is a board's rows joined into one string. Its methods try every layout
// of mines, and share no code with the coach.
type view string

func (v view) covered(cell int) bool { return v[cell] == '.' || v[cell] == 'F' }

func (v view) coveredAround(clue int) (cells []int) {
	for cell := range len(v) {
		if rows, columns := cell/side-clue/side, cell%side-clue%side; rows*rows <= 1 && columns*columns <= 1 && v.covered(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (v view) clues() (clues []int) {
	for cell := range len(v) {
		if !v.covered(cell) && len(v.coveredAround(cell)) > 0 {
			clues = append(clues, cell)
		}
	}
	return clues
}

// layouts returns every way to meet the clues that has the known mines, as a
// bit for each mine, and the cells that this decides.
func (v view) layouts(clues, known []int) (layouts []uint64, decided uint64) {
	layouts, decided = []uint64{bitsOf(known)}, bitsOf(known)
	for _, clue := range clues {
		around := v.coveredAround(clue)
		for _, cell := range around {
			if decided>>cell&1 == 0 {
				decided |= 1 << cell
				for _, layout := range layouts {
					layouts = append(layouts, layout|1<<cell)
				}
			}
		}
		layouts = slices.DeleteFunc(layouts, func(l uint64) bool { return ones(l&bitsOf(around)) != int(v[clue]-'0') })
	}
	return layouts, decided
}

// chances weighs each layout of some clues by the ways to place the rest of the mines.
func (v view) chances(clues, known []int, total int) (chances []float64, sum float64) {
	layouts, decided := v.layouts(clues, known)
	free := strings.Count(string(v), ".") + strings.Count(string(v), "F") - ones(decided)
	chances = make([]float64, len(v))
	for _, layout := range layouts {
		rest := total - ones(layout)
		if rest < 0 || rest > free {
			continue
		}
		ways := math.Gamma(float64(free+1)) / math.Gamma(float64(rest+1)) / math.Gamma(float64(free-rest+1))
		sum += ways
		for cell := range chances {
			if decided>>cell&1 == 1 {
				chances[cell] += ways * float64(layout>>cell&1)
			} else if v.covered(cell) {
				chances[cell] += ways * float64(rest) / float64(free)
			}
		}
	}
	for cell := range chances {
		chances[cell] /= sum
	}
	return chances, sum
}

func (v view) risk(cell int, clues, known []int, total int) float64 {
	chances, _ := v.chances(clues, known, total)
	return chances[cell]
}

func bitsOf(cells []int) (set uint64) {
	for _, cell := range cells {
		set |= 1 << cell
	}
	return set
}

func ones(set uint64) int { return bits.OnesCount64(set) }

// settles reports whether the clues, with the known mines, give all of a proof's cells.
func (v view) settles(clues []int, p *pattern.Proof) bool {
	layouts, decided := v.layouts(clues, p.Known)
	return bitsOf(p.Safe)&^decided == 0 && !slices.ContainsFunc(layouts, func(l uint64) bool {
		return l&bitsOf(p.Safe) != 0 || l&bitsOf(p.Mines) != bitsOf(p.Mines)
	})
}

func (v view) checkProof(p *pattern.Proof, total int) (problem string) {
	for _, mine := range p.Known {
		if !slices.ContainsFunc(v.clues(), func(clue int) bool {
			return len(v.coveredAround(clue)) == int(v[clue]-'0') && slices.Contains(v.coveredAround(clue), mine)
		}) {
			return "no single clue shows a known mine"
		}
	}
	var needs []string
	for _, clue := range p.Clues {
		needs = append(needs, fmt.Sprint(int(v[clue]-'0')-ones(bitsOf(v.coveredAround(clue))&bitsOf(p.Known))))
	}
	switch p.Name {
	case pattern.FiftyFifty:
		open := bitsOf(v.coveredAround(p.Clues[0])) &^ bitsOf(p.Known)
		if needs[0] != "1" || len(p.Either) != 2 || open != bitsOf(p.Either) || !near(v.risk(p.Either[0], v.clues(), nil, total), 0.5) {
			return "it is no 50/50"
		}
		return ""
	case pattern.MineCount:
		cell := slices.Concat(p.Safe, p.Mines)[0]
		if !near(v.risk(cell, p.Clues, p.Known, total), float64(len(p.Mines))) || v.settles(v.clues(), p) {
			return "the count is not the proof"
		}
		return ""
	case pattern.OneOne, pattern.OneTwo, pattern.OneTwoOne, pattern.OneTwoTwoOne:
		if strings.Join(needs, "-") != string(p.Name) || !inLine(p.Clues) {
			return "the clues do not spell the name"
		}
	}
	clues := slices.Concat(p.Clues, p.Then)
	if !v.settles(clues, p) {
		return "the clues do not settle the cells"
	}
	for i := range clues {
		if p.Name != pattern.Chain && len(p.Then) <= 1 && v.settles(slices.Delete(slices.Clone(clues), i, i+1), p) {
			return "a clue is not needed"
		}
	}
	return ""
}

func inLine(cells []int) bool {
	rows, columns := cells[1]/side-cells[0]/side, cells[1]%side-cells[0]%side
	for i, cell := range cells {
		if cell/side != cells[0]/side+i*rows || cell%side != cells[0]%side+i*columns {
			return false
		}
	}
	return rows*rows+columns*columns == 1
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

// progress returns the chance that a cell is safe and that its clue makes another cell safe.
func (v view) progress(cell, total int) (chance float64) {
	_, all := v.chances(v.clues(), nil, total)
	for clue := range len(v.coveredAround(cell)) {
		next := v[:cell] + view(fmt.Sprint(clue)) + v[cell+1:]
		if chances, ways := next.chances(next.clues(), nil, total); ways > 0 && next.hasSafeCell(chances) {
			chance += ways / all
		}
	}
	return chance
}

func (v view) hasSafeCell(chances []float64) bool {
	for cell, chance := range chances {
		if chance == 0 && v.covered(cell) {
			return true
		}
	}
	return false
}

func (v view) checkNote(n review.Note, move mines.Move, layout string) (problem string) {
	total := strings.Count(layout, "*")
	chances, _ := v.chances(v.clues(), nil, total)
	forced := !v.hasSafeCell(chances)
	fits := map[review.Kind]bool{
		review.Obvious:       n.Risk == 0 && n.Stake == 0,
		review.Deduced:       n.Risk == 0,
		review.ForcedGuess:   forced,
		review.PoorGuess:     forced && (n.Edge != nil || n.Risk == 1),
		review.EarlyGuess:    !forced && n.Risk > 0,
		review.NeedlessGuess: !forced && n.Risk > 0 && n.Better.Risk == 0,
		review.Misread:       n.Hit && n.Proof != nil && slices.ContainsFunc(n.Proof.Mines, func(cell int) bool { return cell == n.Cell || move.Action == mines.Chord }),
		review.WrongFlag:     n.Hit && v[n.Cell] == 'F' && layout[n.Cell] == '.' && slices.Contains(v.coveredAround(move.Row*side+move.Column), n.Cell),
	}[n.Kind]
	switch {
	case !fits:
		return "the kind is wrong"
	case move.Action == mines.Open && !near(chances[n.Cell], n.Risk), n.Better != nil && !near(chances[n.Better.Cell], n.Better.Risk):
		return "a risk is wrong"
	case n.Grade != coach.GradeOf(n.Skill):
		return "the grade disagrees with the skill"
	case move.Action == mines.Open && n.Risk == 1 && n.Kind != review.Misread:
		return "a certain mine has no proof"
	case (move.Action == mines.Chord && n.Risk > 0) != (len(n.Unproved) > 0), slices.ContainsFunc(n.Unproved, func(flag int) bool { return v[flag] != 'F' || near(chances[flag], 1) }):
		return "the unproved flags are wrong"
	case n.Kind.IsMistake() != (n.Grade == game.Mistake || n.Grade == game.Blunder):
		return "the grade disagrees with the kind"
	case n.Edge != nil && (n.Edge.Measure == coach.ByRisk) != (n.Edge.Better < n.Edge.Played):
		return "the figures contradict the advice"
	case n.Edge != nil && n.Edge.Measure == coach.ByProgress && move.Action == mines.Open &&
		(!near(n.Edge.Played, v.progress(n.Cell, total)) || !near(n.Edge.Better, v.progress(n.Better.Cell, total))):
		return "a chance of progress is wrong"
	}
	return ""
}

// flawedMove mostly follows the hint, and otherwise clicks, flags or chords at random.
func flawedMove(hint review.Advice, v view, chance *game.Chance) mines.Move {
	action, cell := mines.Open, hint.Cell
	switch {
	case v[cell] == 'F':
		action = mines.Flag
	case chance.IntN(4) == 0 || hint.Risk > 0:
		cell = chance.IntN(len(v))
		if !v.covered(cell) {
			action = mines.Chord
		} else if chance.IntN(2) == 0 {
			action = mines.Flag
		}
	}
	return mines.Move{Action: action, Cell: mines.Cell{Row: cell / side, Column: cell % side}}
}

func TestEveryClaimHolds(t *testing.T) {
	seen := map[string]int{}
	for seed := range 250 {
		g, err := mines.New(mines.Setup{Mode: mines.Classic, Width: side, Height: side, Mines: 10}, fmt.Sprint(seed))
		if err != nil {
			t.Fatal(err)
		}
		chance := game.NewChance(fmt.Sprint(seed, " clicks"))
		_, g = judge(t, g, mines.Move{Action: mines.Open, Cell: mines.Cell{Row: seed % 3}})
		for g.Status() == game.Playing {
			v := view(strings.Join(g.Rows(), ""))
			hint, err := review.Hint(review.ViewOf(g), nil)
			if err != nil {
				t.Fatal(err)
			}
			move := flawedMove(hint, v, &chance)
			if next, _ := g.Play(move.String()); next.Moves() == g.Moves() {
				continue
			}
			var n review.Note
			n, g = judge(t, g, move)
			if n.Kind == review.Flag {
				continue
			}
			if problem := v.checkNote(n, move, strings.Join(g.Layout(), "")); problem != "" {
				t.Fatalf("%s, %v: %s: %+v %+v", v, move, problem, n, n.Edge)
			}
			seen[string(n.Kind)]++
			if n.Edge != nil {
				seen[string(n.Edge.Measure)]++
			}
			for _, advice := range []*review.Advice{&hint, n.Better, {Proof: n.Proof, Risk: 1}} {
				if advice == nil || advice.Proof == nil {
					continue
				}
				seen[string(advice.Proof.Name)]++
				if problem := v.checkProof(advice.Proof, 10); problem != "" || advice.Risk == 0 && !slices.Contains(advice.Proof.Safe, advice.Cell) {
					t.Fatalf("%s, cell %d: %s: %+v", v, advice.Cell, problem, advice.Proof)
				}
			}
		}
	}
	const kinds, measures, names = 8, 3, 11
	if len(seen) != kinds+measures+names {
		t.Errorf("the games had only %v", seen)
	}
}
