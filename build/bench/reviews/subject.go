package main

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/engine"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/rules/game"
)

// A checker is a [subject] of any types.
type checker interface {
	describe() about
	// check plays so many games, and writes what their players read to transcript.
	check(t testing.TB, seed string, games int, transcript io.Writer) *tally
}

// about is the part of a subject that needs no types.
type about struct {
	name  string
	games int // how many the test plays
}

func (a about) describe() about { return a }

// A subject is a game whose coach is checked. P is its position, and D what its coach gives the view to draw.
type subject[P session.Position[P], D any] struct {
	about
	players []player[P] // they take turns

	// tries returns moves that a person might try in a puzzle. It is nil in a game without exercises.
	tries func(at P, chance *game.Chance) []string
	// explainsLoss is set if the result sheet of a lost game has a sentence of the game's own, which rules must then check.
	explainsLoss bool
	// rules, if not nil, checks the game's own rules.
	rules func(g *played[P, D])
}

// A player plays whole games, from what a person could see.
type player[P any] struct {
	name    string
	options string // of the console's start(), as JSON without its braces
	// move returns the next move. One that the game refuses is an error.
	move func(at P, chance *game.Chance) string
}

// A played is a finished game, with the coach's review and what the site showed of it.
type played[P session.Position[P], D any] struct {
	tab    *apptest.Tab
	player string
	seed   string

	attempt   saved.Attempt
	moves     []string // those that the coach judges
	positions []P      // before each move, and at the end
	notes     []*engine.Note[D]
	summary   *engine.Summary[D]

	sheet   string   // the coach's sentence on the result sheet
	review  string   // the address of the review
	puzzles []puzzle // that were made of it

	tally *tally
}

// expect counts a rule as broken in this game unless it holds. The rest describes the case, as for [fmt.Sprintf].
func (g *played[P, D]) expect(holds bool, rule, format string, args ...any) {
	if !holds {
		g.tally.breaks(rule, g.seed, g.player+": "+fmt.Sprintf(format, args...))
	}
}

func (g *played[P, D]) won() bool { return g.attempt.Status == game.Won }

// gamesPerDevice is how many games are played before Statistics is read, which counts them all.
const gamesPerDevice = 10

func (s subject[P, D]) check(t testing.TB, seed string, games int, transcript io.Writer) *tally {
	found := newTally()
	for first := 0; first < games; first += gamesPerDevice {
		tab := apptest.NewDevice(t).Open("/")
		var all []*played[P, D]
		for i := first; i < min(first+gamesPerDevice, games); i++ {
			p := s.players[i%len(s.players)]
			g := &played[P, D]{tab: tab, player: p.name, seed: fmt.Sprint(seed, "-", i), tally: found}
			s.play(g, p)
			s.checkGame(g)
			g.print(transcript)
			all = append(all, g)
		}
		checkStatistics(all)
	}
	return found
}

func (s subject[P, D]) checkGame(g *played[P, D]) {
	g.tally.games++
	if g.won() {
		g.tally.won++
	}
	if skill := g.summary.Skill; skill != nil {
		g.tally.skills[g.player] = append(g.tally.skills[g.player], 100**skill)
	}

	g.checkJudgement()
	if g.won() || !s.explainsLoss {
		g.checkSheet()
	}
	g.checkReview()
	if s.tries != nil {
		g.checkTries()
		g.checkPuzzles(s.tries)
	}
	if s.rules != nil {
		s.rules(g)
	}
}

// play has a player play a game to its end, reads the result sheet, and asks the coach for the review.
func (s subject[P, D]) play(g *played[P, D], p player[P]) {
	tab, d := g.tab, g.tab.Device
	tab.Await(s.name+".start", fmt.Sprintf(`{"seed":%q,%s}`, g.seed, p.options))
	entry := tab.Site.Entry(s.name)
	playing := entry.(interface{ Session() *session.Session[P, D] }).Session()
	chance := game.NewChance("player " + g.seed)
	for !playing.Snapshot().Game.Over {
		move := p.move(playing.Snapshot().Position, &chance)
		entry.Play(move).Finally(func(r session.Result) {
			if r.Err != nil {
				d.Fatalf("%s, %s: %q: %v", g.seed, p.name, move, r.Err)
			}
		})
		d.Settle()
	}
	d.Wait(time.Second)
	g.sheet = read(tab).text("verdict")
	g.review = read(tab).attribute("review", "href")

	var err error
	g.attempt, err = playing.Attempt()
	d.Must(err)
	record := playing.Rules().ForReview(g.attempt.PlayedRecord())
	line, err := session.NewTimeline(playing.Rules(), record)
	d.Must(err)
	g.moves = record.Moves
	for i := range line.Len() + 1 {
		g.positions = append(g.positions, line.At(i))
	}
	d.Must(engine.ReviewJob[D](s.name).Stream(d.Context(), d.Coaches, record, func(r engine.Report[D]) {
		g.notes = append(g.notes, r.Notes...)
		g.summary = r.Summary
	}))
}

// print writes what the player reads of a game.
func (g *played[P, D]) print(w io.Writer) {
	skill := "no skill"
	if g.summary.Skill != nil {
		skill = fmt.Sprintf("skill %.0f", 100**g.summary.Skill)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\n%s, %s: %s in %d moves, %s\n  Sheet: %s\n", g.seed, g.player, g.attempt.Status, len(g.moves), skill, g.sheet)
	for _, f := range g.summary.Findings {
		fmt.Fprintf(&text, "  Finding: %s\n", f.Text)
		if i := f.Move - 1; i >= 0 && g.notes[i] != nil {
			fmt.Fprintf(&text, "    Move %d, %s (%s, cost %.1f): %s\n", f.Move, g.moves[i], g.notes[i].Grade, g.summary.Cost(i), g.notes[i].Reason)
		}
	}
	for _, p := range g.puzzles {
		fmt.Fprintf(&text, "  Puzzle of move %d: %s\n", p.Move, p.task)
		for _, try := range p.tries {
			fmt.Fprintf(&text, "    %s (%t): %s\n", try.move, try.Right, try.Reason)
		}
	}
	_, _ = io.WriteString(w, text.String()) // the transcript is only for reading
}
