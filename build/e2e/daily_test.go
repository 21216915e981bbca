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
	t.Parallel()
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
	t.Parallel()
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
	t.Parallel()
	p := drive.Open(t, "/word", movableClock, drive.TimeZone("Europe/Stockholm"))
	setDate(p, "2026-05-04T23:59")
	startDailyWord(p)
	word := hiddenWord(t, p)
	guessUnaided(p, "xylem")
	setDate(p, "2026-05-05T00:01")
	p.Reload()
	guessUnaided(p, word)

	clickInMenu(p, "#daily")
	p.WaitFor(`#day-2026-05-04[data-status="won"]`)
	awaitFigure(p, "Days in a row", "1")
	p.WaitFor(`#day-2026-05-05[aria-current]:not([data-status])`)
	p.Click("#daily-today")
	wordOpening.awaitMoves(p, 0)
	if hiddenWord(t, p) == word {
		t.Error("the new day has the old word")
	}
}

func TestDailyResultPassesBetweenFriendsAsText(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word", drive.Phone, movableClock, withShareSheet)
	winDailyWord(t, p, "2026-05-01T12:00")
	word := hiddenWord(t, p)
	p.Click("#share-result")
	p.Wait(`document.activeElement.id === "own-name" && !window.sheet`)
	p.Type("Ada")
	p.Click("#share-sheet")
	p.WaitGone("#dialog[open]")
	text := drive.Eval[string](p, `sheet`)
	if strings.Contains(strings.ToUpper(text), word) || !strings.Contains(text, "#121 · 1/6") {
		t.Errorf("the word %s is shared as %q", word, text)
	}

	p.Do(`window.sheet = ""; window.closes = true`)
	p.Click("#share-result")
	p.Wait(`sheet === $1 && !document.getElementById("own-name")`, text)
	p.Focus("#share-copy") // a click so soon in the same place would count as a double tap
	p.Press("Enter")
	p.Wait(`window.copied === $1`, text)
	p.Press("Escape")

	friend := p.Server.NewPage(drive.Phone)
	friend.Open(lastLine(text))
	friend.WaitText("#caption", "Ada played this: 1/6")

	setDate(p, "2026-05-02T08:00")
	p.Click(".brand")
	p.WaitText("#daily-word", "New today")
	p.WaitText("#daily-word", "1-day streak")
}

func TestHelpInADailyGameIsAskedAboutFirst(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048?daily")
	p.WaitFor(".tiles .last")
	p.Press("ArrowLeft", "ArrowUp", "ArrowRight")
	p.Focus("#undo:not([aria-disabled])")
	p.Press("Enter")
	p.WaitText("#dialog[open]", "will not count for your streak")
	p.Press("Escape")
	p.Wait(`document.activeElement.matches("#undo")`)
	clickInMenu(p, "#autoplay")
	p.WaitText("#dialog[open]", "will not count for your streak")
	p.Press("Escape")
	p.Wait(`document.activeElement.matches("#menu")`)
	if badges := p.Text(".top-title p"); strings.Contains(badges, "Assisted") {
		t.Errorf("help was declined, but the game is %q", badges)
	}
	clickInMenu(p, "#autoplay")
	p.Click("#help-accept")
	p.WaitText(".top-title p", "Assisted")
}

func TestKeyboardFocusOutlivesTheMenuAndTheResult(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048")
	p.Do(`await quartet.twenty48.start({grid: [[0, 8, 16], [32, 64, 128], [8, 16, 32]]})`)
	for _, step := range []struct{ on, key, then string }{
		{"#menu", "Enter", "#dialog *"},
		{"#options", "Enter", ".dialog-body"},
		{"#quiet", "Escape", "#menu"},
		{"#move-left", "Enter", "#result"},
		{"#menu", "Enter", "#dialog *"},
		{"#undo", "Enter", ".stage-tools #undo"},
	} {
		p.Focus(step.on)
		p.Press(step.key)
		p.Wait(`document.activeElement.matches($1)`, step.then)
	}
}

func TestNewestTileCanBeQuiet(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048")
	const red = `getComputedStyle(document.querySelector(".tiles .last > span")).backgroundColor === "rgb(201, 60, 60)"`
	p.WaitFor(".tiles .last")
	p.Wait(red)
	clickInMenu(p, "#options")
	p.Click("#quiet")
	p.Wait("!(" + red + ")")
}
