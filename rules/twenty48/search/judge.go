package search

import (
	"errors"
	"fmt"

	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/internal/grade"
)

// A move is judged by a short search, and by a longer one before it is blamed.
const (
	glanceWork = 30_000
	doubtWork  = 400_000

	doubtLoss = grade.Mistake / 2 // from here on a move gets the longer search
	snakeLoss = 0.005             // and from here on a late one gets a second opinion
)

// A Judgement is the verdict on a move, with the facts behind it. Luck and
// Outlook are in the unit of [Advice.Worth].
type Judgement struct {
	game.Verdict

	// Better is the best direction: the one played, if that is graded best.
	Better twenty48.Direction

	// Worth and BetterWorth are those of the move played and of Better.
	Worth, BetterWorth float64

	// Rating has all four directions, as the search that gave the grade saw them.
	Rating Rating

	// Reason is what the move did and Better would not have. It is empty
	// unless the move is a mistake or a blunder.
	Reason Reason
}

// A Rating compares the directions of a grid. Its arrays are indexed by direction.
type Rating struct {
	Best  twenty48.Direction
	Legal [4]bool
	Worth [4]float64 // as in [Advice]
	Loss  [4]float64 // the share of the best direction's worth that each gives up
}

// Rate returns the [Judgement.Rating] that a legal direction would get, whatever tile came.
func (p *Player) Rate(grid twenty48.Grid, d twenty48.Direction) Rating {
	r := p.examine(grid, d)
	return r.rating()
}

func (r *root) rating() Rating {
	rating := Rating{Best: r.best(), Legal: r.legal}
	for d := range twenty48.Right + 1 {
		if r.legal[d] {
			rating.Worth[d], rating.Loss[d] = worth(r.risk[d]), r.loss(d)
		}
	}
	return rating
}

// Judge rates the move that led from one grid to the next. Only Luck and
// Outlook take the new tile into account.
func (p *Player) Judge(before twenty48.Grid, played twenty48.Direction, after twenty48.Grid) (Judgement, error) {
	box, rank, err := newTile(before, played, after)
	if err != nil {
		return Judgement{}, err
	}
	r := p.examine(before, played)
	j := Judgement{Better: r.best(), Worth: worth(r.risk[played]), Rating: r.rating()}
	j.Grade, j.Skill = grade.Of(r.loss(played)), r.skill(played)
	if j.Grade == game.Best {
		j.Better, j.Skill = played, 1
	}
	if r.loss(played) >= grade.Mistake {
		j.Reason = p.reason(&r, played)
	}
	j.BetterWorth = worth(r.risk[j.Better])
	actual, expected, variance := p.outcomes(&r.slid[played], box, rank)
	j.Outlook, j.Luck, j.Variance = actual, actual-expected, variance
	return j, nil
}

// examine searches a grid as far as it takes to grade the move played.
//
// The late network finds fault with any formation but its own, and the early one
// keeps to none. So a late move is put to both, and is blamed only if both blame it.
func (p *Player) examine(grid twenty48.Grid, played twenty48.Direction) root {
	start := newLayout(grid)
	r := p.begin(grid)
	p.study(&r, glanceWork)
	if !start.isLate() {
		if r.loss(played) >= doubtLoss {
			p.study(&r, doubtWork)
		}
		return r
	}
	r = p.secondOpinion(r, start, played, glanceWork)
	if r.loss(played) >= doubtLoss {
		r = p.begin(grid)
		p.study(&r, doubtWork)
		r = p.secondOpinion(r, start, played, doubtWork)
	}
	return r
}

// secondOpinion returns the early network's view of a late grid, if that passes the move played and is kinder to it.
func (p *Player) secondOpinion(first root, start layout, played twenty48.Direction, work int) root {
	if first.loss(played) < snakeLoss {
		return first
	}
	second := p.beginInStage(start, false)
	p.study(&second, work)
	p.setStage(true) // for the luck
	if second.loss(played) < min(first.loss(played), grade.Mistake) {
		return second
	}
	return first
}

// study deepens in every direction, however bad, while the next round is
// likely to keep the moves searched below work.
func (p *Player) study(r *root, work int) {
	growth := 2 + 2*r.slid[r.best()].empty()
	for r.reach < maxReach && growth*p.effort.searched < work {
		p.deepen(r, illegal)
	}
}

// loss returns the share of the best direction's worth that d gives up.
func (r *root) loss(d twenty48.Direction) float64 {
	// Among moves that are all but lost, none is much to blame.
	const leastStake = certain / 5
	best, played := min(r.risk[r.best()], certain), min(r.risk[d], certain)
	return float64(played-best) / float64(max(certain-best, leastStake))
}

// skill places d between the worst direction and the best. No blunder earns
// any, and where all directions are nearly alike, none loses much.
func (r *root) skill(d twenty48.Direction) float64 {
	worst := 0.01
	for other := range twenty48.Right + 1 {
		if r.legal[other] {
			worst = max(worst, r.loss(other))
		}
	}
	return max(0, 1-r.loss(d)/min(worst, grade.Blunder))
}

// outcomes returns the worth after the tile that came, and the mean and
// variance of the worth over all that could have.
func (p *Player) outcomes(slid *layout, box int, rank uint8) (actual, expected, variance float64) {
	var meanSquare float64
	boxes := float64(slid.empty())
	next := *slid
	for i, taken := range slid.boxes() {
		if taken != 0 {
			continue
		}
		for n, chance := range [...]float64{0.9, 0.1} {
			next.ranks[i] = uint8(n + 1)
			w := worth(p.riskAtAGlance(&next))
			expected += w * chance / boxes
			meanSquare += w * w * chance / boxes
			if i == box && next.ranks[i] == rank {
				actual = w
			}
		}
		next.ranks[i] = 0
	}
	return actual, expected, max(0, meanSquare-expected*expected)
}

// riskAtAGlance looks two moves ahead from a layout that has its new tile.
func (p *Player) riskAtAGlance(l *layout) int {
	if l.size == twenty48.DefaultSize {
		return p.leastRisk(p.board(l), 1)
	}
	return p.leastRiskOfAnySize(l, 0)
}

// newTile finds the one tile by which after differs from before, slid.
func newTile(before twenty48.Grid, played twenty48.Direction, after twenty48.Grid) (box int, rank uint8, err error) {
	if played < twenty48.Up || played > twenty48.Right {
		return 0, 0, fmt.Errorf("%d is not a direction", int(played))
	}
	slid, _, moved := before.Slide(played)
	if !moved {
		return 0, 0, fmt.Errorf("moving %v shifts nothing", played)
	}
	size := slid.Size()
	if after.Size() != size {
		return 0, 0, errors.New("the grids differ in size")
	}
	changes := 0
	for i := range size * size {
		was, is := slid.At(i/size, i%size).Value, after.At(i/size, i%size).Value
		if was != is {
			changes++
		}
		if was == 0 && (is == 2 || is == 4) {
			box, rank = i, uint8(is/2)
		}
	}
	if changes != 1 || rank == 0 {
		return 0, 0, fmt.Errorf("the second grid is not the first moved %v with one new tile", played)
	}
	return box, rank, nil
}
