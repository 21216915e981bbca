package drive_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/build/drive"
)

func TestMain(m *testing.M) { drive.Main(m) }

func fixture(t drive.T, options ...drive.Option) *drive.Page {
	p := drive.ServeDir(t, "testdata").NewPage(options...)
	p.Open("/")
	return p
}

// record notes a description of each event of those types, and returns a
// function that checks the notes since its last call.
func record(t *testing.T, p *drive.Page, description string, types ...string) func(want string) {
	p.Do(`window.seen = []; for (const type of $1) addEventListener(type, (e) => seen.push(`+description+`))`, types)
	return func(want string) {
		t.Helper()
		if got := drive.Eval[string](p, `seen.splice(0).join(" ")`); got != want {
			t.Errorf("the page saw %q, want %q", got, want)
		}
	}
}

func TestEval(t *testing.T) {
	p := fixture(t)
	type pair struct{ Sum, Zero int }
	if got := drive.Eval[pair](p, `{sum: await Promise.resolve($1[0] + $2), zero: null}`, []int{1}, 2); got != (pair{3, 0}) {
		t.Errorf("got %+v", got)
	}
	if got := p.Rejects(`Promise.reject(new Error($1))`, "no"); got != "no" {
		t.Errorf("got %q", got)
	}
}

func TestMouseAndKeys(t *testing.T) {
	p := fixture(t)
	expect := record(t, p, `e.type + ":" + e.target.id + ":" + e.buttons`, "mousedown", "mouseup")
	p.Click("text=Go")
	expect("mousedown:go:1 mouseup:go:0")
	p.ClickAt(p.Centre("#pad"), drive.Left|drive.Right)
	expect("mousedown:pad:1 mousedown:pad:3 mouseup:pad:2 mouseup:pad:0")

	p = fixture(t)
	expect = record(t, p, `e.type === "click" ? "click" : (e.ctrlKey ? "^" : "") + e.key`, "keydown", "click")
	p.Focus("#word")
	p.Type("Så+x")
	p.Press("Backspace", "Control+b", "Shift+Tab", "Enter", " ")
	expect("S å + x Backspace ^b Tab Enter click   click")
	if got := drive.Eval[string](p, `word.value`); got != "Så+" {
		t.Errorf("typed %q", got)
	}

	p = fixture(t)
	expect = record(t, p, `e.target.value`, "change")
	p.Select("select", "2")
	expect("2")
}

func TestTouch(t *testing.T) {
	p := fixture(t, drive.Phone)
	p.Do(`addEventListener("pointerdown", (e) => window.down = e)`)
	expect := record(t, p, `[e.pointerType, e.x - down.x, e.y - down.y].join()`, "pointerup")
	p.Swipe(p.Centre("#pad"), -80, 40)
	expect("touch,-80,40")
	p.Do(`addEventListener("pointerup", (e) => window.held = e.timeStamp - down.timeStamp)`)
	p.Hold(p.Centre("#pad"), 200*time.Millisecond)
	if held := drive.Eval[float64](p, `held`); held < 199 {
		t.Errorf("held for %v ms", held)
	}
	p.Do(`go.onclick = () => window.tapped = true`)
	p.Tap("#go")
	p.Wait(`window.tapped`)
}

func TestDialogsAndConsole(t *testing.T) {
	p := fixture(t)
	p.Answer(drive.Enter("3"), drive.Cancel, drive.OK)
	p.Do(`alert("a"); console.log(prompt("b"), prompt("c"), confirm("d"))`)
	if got := fmt.Sprint(p.Dialogs(), p.Console()); got != "[{alert a} {prompt b} {prompt c} {confirm d}] [{log 3 null true}]" {
		t.Errorf("got %s", got)
	}
}

func TestOptionsAndProfiles(t *testing.T) {
	p := fixture(t, drive.Dark, drive.ReducedMotion, drive.Locale("sv-SE"), drive.TimeZone("Asia/Tokyo"), drive.Viewport(500, 400))
	p.Do(`localStorage.mine = "kept"`)
	tab := p.NewTab()
	tab.Open("/")
	const facts = `[innerWidth, navigator.language, new Date(0).getHours(), localStorage.mine,
		matchMedia("(prefers-color-scheme: dark) and (prefers-reduced-motion)").matches].join()`
	if got := drive.Eval[string](tab, facts); got != "500,sv-SE,9,kept,true" {
		t.Errorf("a second tab has %s", got)
	}
	stranger := p.Server.NewPage(drive.Clipboard)
	stranger.Open("/")
	if got := drive.Eval[string](stranger, facts); got != "1280,en-US,0,,false" {
		t.Errorf("a fresh profile has %s", got)
	}
	stranger.Do(`await navigator.clipboard.writeText("copied")`)
	stranger.Wait(`await navigator.clipboard.readText() === "copied"`)
}

func TestFiles(t *testing.T) {
	p := fixture(t)
	p.Upload("in.txt", []byte("loaded"), func() { p.Click("#file") })
	p.Wait(`await file.files[0].text() === "loaded"`)
	if name, content := p.Download(func() { p.Click("text=Save") }); name != "save.txt" || string(content) != "saved" {
		t.Errorf("downloaded %s with %q", name, content)
	}
}

func TestAccessibility(t *testing.T) {
	p := fixture(t)
	p.Press("Tab")
	if tree := p.Tree(); tree.Focused() == nil || tree.Focused().Name != "Go" || tree.All("heading")[0].Text() != "Fixture" {
		t.Errorf("the tree is\n%s", tree)
	}
	if faults := p.Axe(); len(faults) != 0 {
		t.Errorf("axe finds %q", faults)
	}
	p.Do(`go.textContent = ""`)
	if faults := p.Axe(); len(faults) != 1 || !strings.HasPrefix(faults[0], "button-name") {
		t.Errorf("axe finds %q, want a button without a name", faults)
	}
}

// A spy collects the errors that would fail a test.
type spy struct {
	drive.T
	errors []string
}

func (s *spy) Errorf(format string, args ...any) {
	s.errors = append(s.errors, fmt.Sprintf(format, args...))
}

func TestFaultsFailTheTest(t *testing.T) {
	var watched spy
	t.Run("page", func(t *testing.T) {
		watched.T = t
		p := fixture(&watched)
		p.AllowErrors("foreseen")
		p.Do(`console.error("logged"); console.error("foreseen"); setTimeout(() => { throw new Error("thrown") });
			confirm("unasked");
			await new Promise((done) => new Worker("worker.js").onmessage = done);
			document.body.append(Object.assign(document.createElement("script"), {text: "1"}));
			await fetch($1, {mode: "no-cors"})`, drive.ServeDir(t, "testdata").URL)
		p.Console()
	})
	wants := []string{"logged", "thrown", "unasked", "in a worker", "Content Security Policy", "third-party"}
	for _, want := range wants {
		if !slices.ContainsFunc(watched.errors, func(e string) bool { return strings.Contains(e, want) }) {
			t.Errorf("no error mentions %q", want)
		}
	}
	if len(watched.errors) != len(wants) {
		t.Errorf("the errors are %q, want %d", watched.errors, len(wants))
	}
}
