package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"quartet/app/engine"
	"quartet/app/games/twenty48/model"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

// nearlyWon is the option for a grid from which a short game reaches 2048.
const nearlyWon = `"grid":[[0,0,0,0],[2,0,0,0],[8,16,32,64],[1024,512,256,128]]`

func twenty48Game() checker {
	return subject[*model.Position, *model.Detail]{
		about: about{name: model.Name, games: 35},
		players: []player[*model.Position]{
			{"keeps to a corner", `"size":4`, slider(5)},
			{"random", `"size":4`, slider(100)},
			{"sees a move ahead", `"size":4`, glancer(40)},
			{"wins and tires", nearlyWon, winner},
			{"on a small board", `"size":3`, glancer(20)},
			{"sprints with care", `"sprint":true`, glancer(3)},
			{"sprints in haste", `"sprint":true`, glancer(30)},
		},
		tries: func(at *model.Position, _ *game.Chance) []string { return slides(at) },
		rules: checkTiles,
	}
}

// slides returns the moves that change a grid, those toward the lower left corner first.
func slides(at *model.Position) (moves []string) {
	for _, d := range []twenty48.Direction{twenty48.Down, twenty48.Left, twenty48.Right, twenty48.Up} {
		if _, _, moved := at.Grid().Slide(d); moved {
			moves = append(moves, d.String())
		}
	}
	return moves
}

// slider returns a player who slides toward a corner, but any way so many times in a hundred.
func slider(lapses int) func(*model.Position, *game.Chance) string {
	return func(at *model.Position, chance *game.Chance) string {
		moves := slides(at)
		if chance.IntN(100) < lapses {
			return moves[chance.IntN(len(moves))]
		}
		return moves[0]
	}
}

var searcher = sync.OnceValue(search.New)

// glancer returns a player who takes the coach's first glance, but any way so many times in a hundred.
func glancer(lapses int) func(*model.Position, *game.Chance) string {
	return func(at *model.Position, chance *game.Chance) string {
		if chance.IntN(100) < lapses {
			return slider(100)(at, chance)
		}
		advice, _ := searcher().Advise(at.Grid(), func() bool { return true })
		return advice.Best.String()
	}
}

// winner plays with care up to the goal, and carelessly from there.
func winner(at *model.Position, chance *game.Chance) string {
	if at.Grid().Largest() < twenty48.Goal {
		return glancer(2)(at, chance)
	}
	return slider(10)(at, chance)
}

type tilesGame = played[*model.Position, *model.Detail]

func checkTiles(g *tilesGame) {
	checkTileFindings(g)
	for i, note := range g.notes {
		if note == nil {
			continue
		}
		g.expect(note.Faulty() || note.Kind == "" && note.Detail.Kind == "", "only a mistake has a fault", "move %d: %q", i+1, note.Reason)
		for move, worth := range note.Detail.Worth {
			g.expect(note.Better == "" || worth <= note.Detail.Worth[note.Better], "no direction is rated above the better one", "move %d, %s", i+1, move)
		}
	}
	for _, p := range g.puzzles {
		checkTilePuzzle(g, p)
	}
	// A random game may happen to have no mistake, and the rule for such games then holds instead.
	if g.player == "random" && slices.ContainsFunc(g.notes, (*engine.Note[*model.Detail]).Faulty) {
		g.expect(*g.summary.Skill <= 0.15, "random play has a skill of at most 15", "skill %.0f", 100**g.summary.Skill)
	}
	blocked := strings.Count(open(g.tab, g.review).text("main"), "No move")
	g.expect(blocked < 4, "the review does not open on four boards without a move", "%d boards", blocked)
}

var (
	times = regexp.MustCompile(`(\d+) times`)
	loss  = regexp.MustCompile(`(?i)\b(loss|lost|turned)\b`)
)

func checkTileFindings(g *tilesGame) {
	counts := map[string]int{}
	for _, note := range g.notes {
		if note.Faulty() {
			counts[note.Kind]++
		}
	}
	kind := ""
	for _, f := range g.summary.Findings {
		if f.Move > 0 {
			note := g.notes[f.Move-1]
			kind = note.Kind
			marked := slices.Concat(note.Detail.Boxes, note.Detail.Slid[g.moves[f.Move-1]], note.Detail.Slid[note.Better])
			g.expect(kind != "" || !note.Faulty(), "no finding leads to a mistake without a name", "%q", f.Text)
			g.expect(len(marked) > 0, "a finding's move has marks", "%q", f.Text)
		}
		if count := times.FindStringSubmatch(f.Text); count != nil {
			g.expect(count[1] == strconv.Itoa(counts[kind]), "a finding counts as Statistics does", "%q, but there are %d", f.Text, counts[kind])
		}
		g.expect(!g.won() || !loss.MatchString(f.Text), "a won game is told as a win", "%q", f.Text)
	}
	if g.won() && g.positions[0].Target() == 0 {
		next := strconv.Itoa(2 * g.positions[len(g.moves)].Grid().Largest())
		told := slices.ContainsFunc(g.summary.Findings, func(f engine.Finding) bool { return strings.Contains(f.Text, next) })
		g.expect(told, "a won game tells what stood in the way of the next tile", "%q", g.sheet)
	}
}

func checkTilePuzzle(g *tilesGame, p puzzle) {
	at := g.positions[p.Move-1]
	g.expect(!strings.Contains(p.task, "Which way"), "a puzzle says what it asks", "move %d: %q", p.Move, p.task)
	for _, right := range p.tries {
		if !right.Right {
			continue
		}
		d, _ := twenty48.ParseDirection(right.move)
		after, _, _ := at.Grid().Slide(d)
		kept := !cornered(at.Grid()) || cornered(after) || after.Largest() > at.Grid().Largest() || after.Largest() < 32
		g.expect(kept, "no puzzle's answer gives up the corner", "move %d: %q", p.Move, right.Reason)
	}
}

func cornered(g twenty48.Grid) bool {
	last := g.Size() - 1
	return g.Largest() == max(g.At(0, 0).Value, g.At(0, last).Value, g.At(last, 0).Value, g.At(last, last).Value)
}
