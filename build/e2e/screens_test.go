package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quartet/app/features/progress"
	"quartet/build/drive"
)

// A screen is a state of the site, reached from the one before it.
type screen struct {
	name  string
	reach func(p *drive.Page)
}

func script(statements string) func(*drive.Page) {
	return func(p *drive.Page) { p.Do(statements) }
}

func follow(path string) func(*drive.Page) {
	return func(p *drive.Page) {
		p.Do(`goappNav($1)`, path)
		p.Wait(`location.pathname === $1 && document.activeElement.matches("h1")`, path)
	}
}

func dialog(button string) func(*drive.Page) {
	return func(p *drive.Page) {
		p.Click(button)
		p.WaitFor("#dialog[open]")
	}
}

func menuDialog(item string) func(*drive.Page) {
	return func(p *drive.Page) {
		clickInMenu(p, item)
		p.WaitGone(".menu")
	}
}

// typeElsewhere asks for the review of an English word game that was played elsewhere.
func typeElsewhere(p *drive.Page, words string) {
	p.Do(`await quartet.word.start({lang: "en", seed: 1})`)
	menuDialog("#elsewhere")(p)
	p.Wait(`document.activeElement.id === "elsewhere-guesses"`)
	p.Type(words)
	p.Click("#elsewhere-review")
}

// gameScreens goes through a game, given scripts that leave it under way, won and lost.
func gameScreens(name, game, playing, won, lost string) []screen {
	prefix := "const game = quartet." + game + `, play = async (...moves) => { for (const move of moves) await game.move(move); };`
	return []screen{
		{name + "-playing", script(prefix + playing)},
		{name + "-hint", script(prefix + "await game.hint()")},
		{name + "-help", dialog("#help")},
		{name + "-menu", dialog("#menu")},
		{name + "-options", menuDialog("#options")},
		{name + "-won", script(prefix + won)},
		{name + "-lost", script(prefix + lost)},
		{name + "-share", menuDialog("#share")},
		{name + "-review", func(p *drive.Page) {
			p.Click("#review")
			p.WaitFor("#finding")
		}},
		{name + "-replay", func(p *drive.Page) { p.Click("#review-moves") }},
	}
}

func screens() []screen {
	const (
		rpsUntil = `for (let seed = 0, s; s?.status !== wanted; seed++) {
			for (s = await game.start({seed, bestOf: 5}); s.status === "playing"; ) s = await game.move("1");
		}`
		board = `await game.start({mode: "classic", layout: ["........*", ".*.......", "......*..", "........*", "..*......", ".....*...", "*........", "......**.", "...*....."]});`
	)
	all := []screen{
		{"home", func(*drive.Page) {}},
		{"stats-empty", follow("/stats")},
		{"credits", follow("/credits")},
		{"404", follow("/404")},
	}
	for _, game := range [][]screen{
		gameScreens("rps", "rps", `await game.start({seed: 1, bestOf: 9}); await play("1", "2", "3")`,
			`const wanted = "won";`+rpsUntil, `const wanted = "lost";`+rpsUntil),
		gameScreens("word", "word", `await game.start({seed: 1})`,
			`await game.start({lang: "en", answer: "stone"}); await play("crane", "notes", "stone")`,
			`await game.start({lang: "en", answer: "mountain", rule: "normal"}); await play("absolute", "children", "question", "language", "together", "fountain")`),
		gameScreens("campo", "mines", `await game.start({mode: "campo", level: 1, seed: 1})`,
			`await game.start({mode: "classic", layout: ["...", "...", "..*"]}); await play("open 0 0")`,
			`let s = await game.start({mode: "campo", level: 1, seed: 1}); for (let i = 0; s.status === "playing"; i++) s = await game.move("open " + (i % 10) + " " + Math.floor(i / 10))`),
		gameScreens("mines", "mines", board+`await play("open 0 3", "flag 1 1")`,
			`let s = await game.start({mode: "classic", width: 9, height: 9, mines: 10, seed: 1}); while (s.status === "playing") s = await game.move((await game.hint()).move)`,
			board+`await play("open 0 3", "flag 0 0", "open 2 6")`),
		gameScreens("2048", "twenty48", `await game.start({seed: 1}); await play("left", "down", "right")`,
			`await game.start({grid: [[1024, 1024, 512, 256], [16, 32, 64, 128], [8, 4, 2, 0], [4096, 8192, 16384, 0]]}); await play("left")`,
			`let s = await game.start({size: 3, seed: 1}); for (let i = 0; s.status !== "lost"; i++) s = await game.move(["left", "down", "right", "up"][i % 4])`),
	} {
		all = append(all, game...)
	}
	all = slices.DeleteFunc(all, func(s screen) bool { return s.name == "campo-options" }) // it has none
	all = append(all, practiceScreens()...)
	all = append(all, schoolScreens()...)
	all = append(all, friendScreens()...)
	return append(all, []screen{
		{"take-back", script(`const game = quartet.twenty48; await game.start({seed: 1}); await game.move("left"); await game.move("up"); await game.start()`)},
		{"daily", menuDialog("#daily")},
		{"daily-ask", func(p *drive.Page) {
			startDailyWord(p)
			dialog("#hint")(p)
		}},
		{"daily-result", func(p *drive.Page) {
			p.Focus("#board")
			guessUnaided(p, "xylem", "risks", "moody", "quaff", "jumpy", "vixen")
			p.WaitFor("#daily-next")
		}},
		{"daily-shared", dialog("#share-result")},
		{"friends", func(p *drive.Page) {
			p.Click("#compare")
			p.WaitFor(".friends-day .word-tile")
		}},
		{"friend", dialog("#friend-0")},
		{"home-today", follow("/")},
		{"stats", func(p *drive.Page) {
			for seed := range progress.TrendGames { // Only unassisted games make charts.
				p.Do(`for (let s = await quartet.twenty48.start({size: 3, seed: $1}); s.status !== "lost"; s = await quartet.twenty48.state()) {
					for (let i = 0; i < 40; i++) dispatchEvent(new KeyboardEvent("keydown", {key: "Arrow" + ["Left", "Down", "Right", "Up"][i % 4]}));
				}`, seed)
			}
			follow("/stats")(p)
			p.Wait(`document.querySelectorAll(".axes").length === 2`)
		}},
		{"elsewhere-refused", func(p *drive.Page) {
			typeElsewhere(p, "crane, moist plants")
			p.WaitText("#elsewhere-refusal", "PLANTS")
		}},
		{"elsewhere-review", func(p *drive.Page) {
			typeElsewhere(p, "crane, moist plant")
			p.WaitFor("#finding")
		}},
		{"mines-input", func(p *drive.Page) {
			p.Do(`await quartet.mines.start({width: 3, height: 3, mines: 8})`)
			menuDialog("#options")(p)
			p.Click("#input-options summary")
		}},
		{"mines-records", func(p *drive.Page) {
			p.Click(minesCell(1, 1))
			p.WaitFor("#result")
			p.Do(`goappNav("/stats?game=mines")`)
			p.Click("#mines-figures")
			p.WaitFor(".pace-records")
		}},
		{"devices", func(p *drive.Page) {
			follow("/devices")(p)
			p.WaitFor("#devices-code")
		}},
		{"settings", follow("/settings")},
		{"erase", dialog("#erase")},
		{"update", func(p *drive.Page) {
			p.Do(`await quartet.word.start({seed: 1}); quartetHost.updateReady = true; dispatchEvent(new Event("quartet-update"))`)
			p.WaitFor("#notice-update")
		}},
		{"home-offline", func(p *drive.Page) {
			p.GoOffline()
			p.Open("/")
		}},
	}...)
}

// cutOff lists the texts that leave the window or their own box sideways, or that show their key.
const cutOff = `(() => {
	const faults = [], root = document.querySelector("#dialog[open]") ?? document.querySelector(".frame");
	if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
	const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
	for (let text; (text = texts.nextNode()); ) {
		let box = text.parentElement;
		if (!text.data.trim() || !box.checkVisibility() || box.closest(".sr-only, textarea, [role=grid]")) continue;
		if (/^[a-z]\w+(\.[\w-]+)+$|[{}]/.test(text.data)) faults.push("untranslated: " + text.data);
		while (getComputedStyle(box).display === "inline") box = box.parentElement;
		if (box.offsetWidth <= 1) continue; // for screen readers alone
		const range = new Range();
		range.selectNodeContents(text);
		const inner = range.getBoundingClientRect();
		for (const outer of [box, box.closest("button, a, .figures > div") ?? box, document.documentElement]) {
			const {left, right} = outer.getBoundingClientRect();
			if (inner.width > 0 && (inner.left < left - 1 || inner.right > right + 1)) faults.push("cut off: " + text.data);
		}
	}
	for (const select of root.querySelectorAll("select")) {
		if (!select.checkVisibility()) continue;
		const ruler = document.body.appendChild(document.createElement("select")), label = select.selectedOptions[0].text;
		ruler.add(new Option(label));
		if (ruler.offsetWidth > select.offsetWidth + 1) faults.push("cut off: " + label);
		ruler.remove();
	}
	for (const figures of root.querySelectorAll(".figures")) {
		if (figures.scrollWidth > figures.clientWidth + 1) faults.push("no room for: " + figures.textContent);
	}
	return [...new Set(faults)];
})()`

// TestEveryScreen tours the site once in each language, on screens of several shapes. With
// $QUARTET_SHOTS set, it saves a picture of each stop in that folder.
func TestEveryScreen(t *testing.T) {
	t.Parallel()
	phone := func(width, height int) drive.Option { return drive.Device(width, height, 1, true) }
	for name, c := range map[string]struct {
		options []drive.Option
		fits    bool // a game needs no scrolling
		axe     bool // it is slow, so it runs once for each theme and layout
	}{
		"en-desktop":  {[]drive.Option{drive.Dark, drive.Desktop}, true, true},
		"is-360":      {[]drive.Option{drive.Locale("is"), phone(360, 640)}, true, true},
		"fr-360":      {[]drive.Option{drive.Locale("fr"), phone(360, 640), drive.Dark}, true, false},
		"it-320":      {[]drive.Option{drive.Locale("it"), phone(320, 568)}, false, false},
		"sv-sideways": {[]drive.Option{drive.Locale("sv"), phone(640, 360)}, false, false}, // also a 1280×720 window at 200% zoom
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := drive.Open(t, "/", append(c.options, drive.ReducedMotion, drive.OfflineCopy)...)
			for _, s := range screens() {
				s.reach(p)
				p.WaitStill()
				faults := drive.Eval[[]string](p, cutOff)
				if c.axe {
					faults = append(faults, p.Axe()...)
				}
				if len(faults) > 0 {
					t.Errorf("%s:\n%s", s.name, strings.Join(faults, "\n"))
				}
				over := drive.Eval[int](p, `document.querySelector('.stage:not([data-exploring="true"])') ? document.documentElement.scrollHeight - innerHeight : 0`)
				if c.fits && over > 0 {
					t.Errorf("%s is %d px too tall", s.name, over)
				}
				if folder := os.Getenv("QUARTET_SHOTS"); folder != "" {
					p.SaveScreenshot(filepath.Join(folder, name+"."+s.name+".png"))
				}
				if p.Count("#dialog[open]") > 0 {
					p.Press("Escape")
					p.WaitGone("#dialog[open]")
				}
			}
		})
	}
}
