package e2e

import (
	"strings"
	"testing"

	"quartet/build/drive"
)

// movableClock lets [setDate] say what time it is.
var movableClock = drive.InitScript(`const Real = Date, now = () => Real.now() + Number(sessionStorage.skew ?? 0);
	if (location.host) window.Date = class extends Real {
		constructor(...given) { super(...(given.length ? given : [now()])) }
		static now() { return now() }
	};
	window.setDate = (local) => sessionStorage.skew = new Real(local) - Real.now()`)

// setDate sets the clock to a time in the page's zone, such as "2026-03-01T23:59".
func setDate(p *drive.Page, local string) { p.Do(`setDate($1)`, local) }

func startDailyWord(p *drive.Page) { p.Do(`await quartet.word.start({lang: "en", daily: true})`) }

func winDailyWord(t *testing.T, p *drive.Page, local string) {
	t.Helper()
	setDate(p, local)
	startDailyWord(p)
	guessUnaided(p, hiddenWord(t, p))
}

func TestDailyGamesAreTheSameForEveryoneOnADate(t *testing.T) {
	east := drive.Open(t, "/", movableClock, drive.TimeZone("Pacific/Kiritimati"))
	west := east.Server.NewPage(movableClock, drive.TimeZone("Pacific/Pago_Pago"))
	west.Open("/")
	daily := func(p *drive.Page, o opening, local string) string {
		setDate(p, local)
		goInside(p, "/")
		p.Click("#daily-" + o.name)
		p.WaitText(".top-title p", "2026")
		return o.link(p)
	}
	for _, o := range []opening{wordOpening, minesOpening, twenty48Opening} {
		early, late := daily(east, o, "2026-06-10T00:05"), daily(west, o, "2026-06-10T23:55")
		if early != late {
			t.Errorf("one date gives %+v and %+v", recordIn(t, early), recordIn(t, late))
		}
		if next := daily(west, o, "2026-06-11T00:05"); next == late {
			t.Errorf("%s: the next day has the same game", o.name)
		}
	}
}

func TestNewWordEachDayAroundSummerTime(t *testing.T) {
	p := drive.Open(t, "/word", movableClock, drive.TimeZone("Europe/Stockholm"))
	words := map[string]bool{}
	for _, date := range []string{"03-28", "03-29", "03-30", "10-24", "10-25", "10-26"} {
		setDate(p, "2026-"+date+"T00:30")
		startDailyWord(p)
		word := hiddenWord(t, p)
		if seed := recordIn(t, wordOpening.link(p)).Seed; words[word] || seed != "daily 2026-"+date {
			t.Errorf("00:30 on %s has %q, with the word %s", date, seed, word)
		}
		words[word] = true
	}
}

func TestDailyGameWonAfterMidnightCountsForItsDay(t *testing.T) {
	p := drive.Open(t, "/word", movableClock, drive.TimeZone("Europe/Stockholm"))
	setDate(p, "2026-05-04T23:59")
	startDailyWord(p)
	word := hiddenWord(t, p)
	guessUnaided(p, "xylem")
	setDate(p, "2026-05-05T00:01")
	p.Reload()
	guessUnaided(p, word)

	p.Click("#daily")
	p.WaitFor(`#day-2026-05-04[data-status="won"]`)
	awaitFigure(p, "Days in a row", "1")
	p.WaitFor(`#day-2026-05-05[aria-current]:not([data-status])`)
	p.Click("#daily-today")
	wordOpening.awaitMoves(p, 0)
	if hiddenWord(t, p) == word {
		t.Error("the new day has the old word")
	}
}

func TestDailyResultIsSharedWithNoSpoiler(t *testing.T) {
	p := drive.Open(t, "/word", movableClock, withShareSheet)
	winDailyWord(t, p, "2026-05-01T12:00")
	word := hiddenWord(t, p)
	for button, hasSquares := range map[string]bool{"#share-squares": true, "#share-sentence": false} {
		p.Click("#share")
		text := shareBy(p, button)
		if strings.Contains(strings.ToUpper(text), word) || strings.Contains(text, "#") ||
			!strings.Contains(text, "2026-05-01") || strings.Contains(text, "🟩") != hasSquares {
			t.Errorf("%s shares %q for the word %s", button, text, word)
		}
	}
}
