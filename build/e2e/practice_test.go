package e2e

import (
	"testing"

	"quartet/build/drive"
)

// A clearLoss is a game that one clear mistake decides, with a wrong and a right try at that position.
type clearLoss struct {
	game, options string
	moves         []string
	wrong, right  func(p *drive.Page)
}

func tapping(selectors ...string) func(*drive.Page) {
	return func(p *drive.Page) {
		for _, selector := range selectors {
			p.Tap(selector)
		}
	}
}

func tappingWord(guess string) func(*drive.Page) {
	var keys []string
	for _, letter := range guess {
		keys = append(keys, wordKey(string(letter)))
	}
	return tapping(append(keys, wordKey("Enter"))...)
}

var clearLosses = []clearLoss{
	{
		"word", `{lang: "en", answer: "light", rule: "normal"}`, []string{"night", "might", "sight", "right", "fight", "tight"},
		tappingWord("TIGHT"), tappingWord("FLAME"),
	},
	{
		"mines", `{mode: "classic", layout: ["........*", ".*.......", "......*..", "........*", "..*......", ".....*...", "*........", "......**.", "...*....."]}`,
		[]string{"open 0 3", "open 2 6"}, tapping(minesCell(2, 6)), tapping(minesCell(2, 7)),
	},
	{
		"twenty48", `{seed: 1, grid: [[2, 8, 4, 2], [128, 4, 32, 16], [4, 16, 64, 4], [4, 32, 8, 2]]}`, []string{"up"},
		tapping("#move-up"), func(p *drive.Page) { p.Swipe(p.Centre("#board"), 0, 80) },
	},
}

// lose plays the game, and waits until its mistake has become a puzzle.
func (l clearLoss) lose(p *drive.Page) {
	p.Do(`await quartet[$1].start(`+l.options+`); for (const move of $2) await quartet[$1].move(move)`, l.game, l.moves)
	awaitStored(p, "entry/puzzles/", `"game":"`+l.game+`"`)
}

const (
	wrongTry = `#caption[data-tone="refusal"]`
	rightTry = `#caption[data-tone="right"]`
)

func TestMistakeIsTriedAgainAndReturnsTheNextDayOfflineOnAPhone(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/", drive.Phone, drive.OfflineCopy, drive.ReducedMotion, movableClock)
	p.GoOffline()
	setDate(p, "2026-03-01T12:00")
	for _, l := range clearLosses {
		l.lose(p)
		p.Tap("#review")
		p.Tap("#try-it")
		p.WaitFor("#show-answer")
		l.wrong(p)
		p.WaitText(wrongTry, "Try another")
		l.right(p)
		p.WaitText(rightTry, "returns in 1 day")
	}

	setDate(p, "2026-03-02T12:00")
	p.Open("/")
	p.WaitText("#home-practice", "3 puzzles")
	p.Tap("#home-practice")
	for i := range clearLosses { // the newest first
		l := clearLosses[len(clearLosses)-1-i]
		p.WaitFor(`[data-page="` + l.game + `"] #show-answer`)
		l.right(p)
		p.WaitText(rightTry, "returns in 2 days")
		p.Focus("#exercise-next") // under load, a tap's mouse events can come after the verdict and take the focus
		p.Press("Enter")
	}
	p.WaitText("#puzzles-state", "You have done today’s puzzles")
}

// practiceScreens goes through an exercise of each game, the practice page and a drill.
func practiceScreens() (all []screen) {
	for _, l := range clearLosses {
		all = append(all,
			screen{l.game + "-try", func(p *drive.Page) {
				l.lose(p)
				p.Click("#review")
				p.Click("#try-it")
				p.WaitFor("#show-answer")
			}},
			screen{l.game + "-answer", func(p *drive.Page) {
				p.Click("#show-answer")
				p.WaitFor("#line-forward")
			}},
		)
	}
	return append(all,
		screen{"practice", func(p *drive.Page) {
			follow("/practice")(p)
			for _, folded := range []string{"#course-twenty48", "#all-puzzles"} {
				p.WaitFor(folded)
				p.Focus(folded + " summary")
				p.Press("Enter")
				p.WaitFor(folded + " .practice-link")
			}
		}},
		screen{"drill-example", func(p *drive.Page) {
			p.Do(`goappNav("/mines?drill=1-2-1&seed=1")`)
			p.WaitFor("#exercise-next")
		}},
		screen{"drill-longest-example", func(p *drive.Page) {
			p.Do(`goappNav("/word?drill=trap&seed=1")`)
			p.WaitFor("#word-left")
		}},
	)
}

func TestLessonIsPassedOfflineOnAPhoneAndRemembered(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/", drive.Phone, drive.OfflineCopy, drive.ReducedMotion)
	p.GoOffline()
	p.Open("/mines?drill=full&seed=1&show=5")
	p.Tap("#show-answer")
	mine := p.Centre("#minefield .proven")
	p.Reload()
	p.WaitFor("#show-answer")
	p.Hold(mine, 0) // in this lesson a tap sets a flag
	p.WaitText(rightTry, "Lesson passed")
	p.Press("Enter")
	p.WaitText("#step-why", "Minesweeper, lesson 2")
	p.Open("/")
	p.WaitText("#home-practice", "Find a safe cell")
}
