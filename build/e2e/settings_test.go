package e2e

import (
	"strings"
	"testing"

	"quartet/build/drive"
)

func pageLanguage(p *drive.Page) string {
	return drive.Eval[string](p, `document.documentElement.lang`)
}

func TestLanguageFollowsTheBrowserUntilChosen(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/settings", drive.Locale("de-DE,sv-SE,en"))
	if language, heading := pageLanguage(p), p.Text("h1"); language != "sv" || heading != "Inställningar" {
		t.Errorf("a Swedish browser gets %s: %s", language, heading)
	}

	p.Do(`window.samePage = true`)
	p.Click(`#language [value="fr"]`)
	p.WaitText("h1", "Réglages")
	if !drive.Eval[bool](p, `window.samePage && document.title.startsWith("Réglages")`) || pageLanguage(p) != "fr" {
		t.Error("the title and lang did not change without a reload")
	}
	p.Open("/stats")
	if language := pageLanguage(p); language != "fr" {
		t.Errorf("the next visit is in %s", language)
	}

	if language := pageLanguage(drive.Open(t, "/", drive.Locale("ja"))); language != "en" {
		t.Errorf("a Japanese browser gets %s", language)
	}
}

func TestNumbersDatesAndPluralsFollowTheLanguage(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/settings")
	for language, want := range map[string]struct{ score, month, moves string }{
		"en": {"16,384", "January 2026", "21 moves"},
		"is": {"16.384", "2026", "21 leikur"}, // 21 is singular in Icelandic
		"sv": {"16\u00a0384", "januari 2026", "21 drag"},
		"it": {"16.384", "gennaio 2026", "21 mosse"},
		"fr": {"16\u202f384", "janvier 2026", "21 coups"},
	} {
		p.Click(`#language [value="` + language + `"]`)
		p.Wait(`document.documentElement.lang === $1`, language)
		p.Do(`const game = quartet.twenty48;
			await game.start({grid: [[8192, 8192, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], seed: 1});
			await game.move("left")`)
		if got := drive.Eval[string](p, `document.querySelector(".figures dd").textContent`); got != want.score {
			t.Errorf("%s writes the score as %q, want %q", language, got, want.score)
		}

		clickInMenu(p, "#daily")
		p.WaitFor(".calendar")
		p.Do(`for (let earlier; !(earlier = document.querySelector(".calendar-head button")).ariaDisabled; await quartet.twenty48.state()) earlier.click()`)
		if got := p.Text(".calendar h3"); !strings.HasSuffix(got, want.month) || language == "is" && strings.Contains(got, "Januar") {
			t.Errorf("%s writes the month as %q, want %q", language, got, want.month)
		}
		p.Press("Escape")

		p.Do(`for (let i = 0; (await quartet.twenty48.move(["down", "right", "up", "left"][i % 4])).moves < 21; i++);`)
		p.Click(".brand")
		p.WaitText(`#free-twenty48`, want.moves)
		p.Click(`a[href="/settings"]`)
	}
}

func TestThemeFollowsTheSystemUntilChosen(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/settings", drive.Dark)
	paper := func() string { return p.Style("html", "background-color") }
	dark := paper()
	p.Set(drive.Light)
	light := paper()
	if dark == light {
		t.Fatalf("both themes have the background %s", dark)
	}
	p.Click(`#theme [value="dark"]`)
	p.Click("#palette")
	p.WaitFor(`#palette[aria-checked="true"]`)
	p.Reload()
	if got := paper(); got != dark || p.Attr("html", "data-palette") != "contrast" {
		t.Errorf("after a reload the background is %s, want %s, in the colour-blind palette", got, dark)
	}
}

func TestReducedMotionAndZoomAreHonoured(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048", drive.Phone, drive.ReducedMotion)
	p.Do(`await quartet.twenty48.start({grid: [[2, 2, 0], [0, 0, 0], [0, 0, 0]]}); await quartet.twenty48.move("right")`)
	if name := p.Style(".last > span", "animation-name"); name != "none" {
		t.Errorf("the new tile has the animation %s", name)
	}
	if viewport := drive.Eval[string](p, `document.querySelector("meta[name=viewport]").content`); strings.Contains(viewport, "maximum") || strings.Contains(viewport, "scalable") {
		t.Errorf("the viewport is %q", viewport)
	}
	p.DoubleClickAt(p.Centre(".last"))
	if selected := drive.Eval[string](p, `String(getSelection())`); selected != "" || p.Style("html", "touch-action") != "manipulation" {
		t.Errorf("fast taps can zoom, or select %q", selected)
	}
}

func TestHomeAndConsoleTellOfPlayAndGames(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	home, logged := p.Text("main"), p.Console()
	if len(logged) != 1 {
		t.Fatalf("the console has %v, want one line", logged)
	}
	for _, function := range []string{"play()", "games()"} {
		if !strings.Contains(home, function) || !strings.Contains(logged[0].Text, function) {
			t.Errorf("the home page or the console does not tell of %s", function)
		}
	}
	p.Do(`await quartet.help()`)
	help := p.Console()[0].Text
	for _, name := range drive.Eval[[]string](p, `Object.values(quartet).flatMap(Object.keys)`) {
		if !strings.Contains(help, name+"(") {
			t.Errorf("quartet.help() does not tell of %s", name)
		}
	}
}
