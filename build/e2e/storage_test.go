package e2e

import (
	"os"
	"strings"
	"testing"
	"time"

	"quartet/build/drive"
)

// openDatabase is a script that gives the site's database.
const openDatabase = `(await new Promise((done) => indexedDB.open("quartet-3").onsuccess = (e) => done(e.target.result)))`

// awaitStored waits until the database has a text with some part under a key with a prefix.
func awaitStored(p *drive.Page, prefix, part string) {
	p.Wait(`await (async (db) => {
		const request = db.transaction("data").objectStore("data").getAll(IDBKeyRange.bound($1, $1 + "~"));
		await new Promise((done) => request.onsuccess = done);
		db.close();
		return request.result.some((text) => text.includes($2));
	})(`+openDatabase+`)`, prefix, part)
}

const (
	blockStorage = `for (const name of ["localStorage", "indexedDB"])
		Object.defineProperty(window, name, {configurable: true, get() { throw new DOMException("blocked", "SecurityError") }})`
	fillLocalStorage = `for (let size = 1 << 22, n = 0; size > 0; )
			try { localStorage.setItem("filler" + n++, "x".repeat(size)) } catch { size >>= 1 }`
	fillStorage = fillLocalStorage + `
		IDBObjectStore.prototype.put = function () { this.transaction.abort() }`
)

func TestPlayGoesOnWithoutStorage(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{"blocked": blockStorage, "full": fillStorage} {
		t.Run(name, func(t *testing.T) {
			p := drive.Open(t, "/2048", drive.InitScript(`if (location.host) {`+script+`}`))
			position := twenty48Opening.play(p, 3)
			p.WaitText("#notice", "blocked or full") // which moves the buttons
			p.Click("#new-game")
			p.Click("#take-back")
			twenty48Opening.awaitPosition(p, position)
			winWordUnaided(t, p)

			_, file := p.Download(func() { p.Click("#notice-export") })
			if games := gamesIn(t, file); len(games) != 2 {
				t.Errorf("the export has %d games, want 2: %s", len(games), file)
			}
			p.Click(`[id="dismiss-notice.unsaved"]`)
			wordOpening.play(p, 2)
			awaitHistory(p, "word", 2)
			if notice := drive.Eval[string](p, `document.getElementById("notice").textContent`); notice != "" && !strings.Contains(notice, "the file has only") {
				t.Errorf("a second notice says %q", notice)
			}
		})
	}
}

func TestNoMoveIsLostWhenLocalStorageIsFull(t *testing.T) {
	t.Parallel()
	o := twenty48Opening
	p := drive.Open(t, o.path)
	const playUntil = `let s = await quartet.twenty48.state();
		for (let i = 0; s.moves < $1; i++) s = await quartet.twenty48.move(["left", "down", "right", "up"][i % 4])`
	p.Do(playUntil, 4)
	p.Do(fillLocalStorage)
	p.Do(playUntil, 16)
	p.Do(`await quartet.twenty48.start({daily: true}); history.back()`)
	o.awaitMoves(p, 16)
	p.Reload()
	o.awaitMoves(p, 16)
}

func TestHistoryReturnsWhenTheDatabaseDoes(t *testing.T) {
	t.Parallel()
	for name, broken := range map[string]string{
		"it fails":         `throw new DOMException("failed", "UnknownError")`,
		"it never answers": `return new EventTarget()`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := drive.Open(t, "/word?daily", drive.InitScript(`const open = IDBFactory.prototype.open;
				IDBFactory.prototype.open = function (...args) {
					if (sessionStorage.broken) { `+broken+` }
					return open.apply(this, args);
				}`))
			guessUnaided(p, hiddenWord(t, p))
			awaitStored(p, "daily/word/", "won")

			p.Do(`sessionStorage.broken = "yes"`)
			p.Open("/")
			p.WaitText("#notice", "database does not answer")
			position := twenty48Opening.play(p, 3)
			goInside(p, "/")

			p.Do(`delete sessionStorage.broken`)
			p.WaitText("#daily-word", "Won")
			p.Wait(`!document.getElementById("notice").textContent.includes("database")`)
			awaitStored(p, "game/", `"played":3`)
			p.Open("/2048")
			twenty48Opening.awaitPosition(p, position)
		})
	}
}

func TestDamagedRecordIsKept(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	winWordUnaided(t, p)
	awaitStored(p, "game/", `"over":true`)
	p.Do(`const tx = ` + openDatabase + `.transaction("data", "readwrite"), data = tx.objectStore("data");
		data.getKey(IDBKeyRange.bound("game/", "game/~")).onsuccess = (e) => data.put("{broken", e.target.result);
		data.put(7, "history/word/en-5/0");
		await new Promise((done) => tx.oncomplete = done)`)

	p.Reload()
	p.WaitText("#notice", "damaged")
	awaitHistory(p, "word", 1)
	if _, file := p.Download(func() { p.Click("#notice-export") }); !strings.Contains(string(file), `"aside":["{broken"]`) {
		t.Errorf("the export lacks the damaged record: %s", file)
	}
}

func TestDatabaseIsOpenedAgainAfterTheBrowserClosesIt(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	p.Do(`await new Promise((done) => indexedDB.deleteDatabase("quartet-3").onsuccess = done)`)
	winWordUnaided(t, p)
	p.Click("#new-game")
	p.Wait(`!Object.keys(localStorage).some((key) => key.startsWith("quartet.journal."))`)
	p.Reload()
	awaitHistory(p, "word", 1)
	if p.Count("#notice-export") > 0 && !strings.Contains(p.Text("#notice"), "may delete") {
		t.Errorf("a notice says %q", p.Text("#notice"))
	}
}

// Local storage reaches the disk up to half a minute late, so each kill here takes it back to an earlier state.
func TestKilledBrowserKeepsWhatThePageHasCalledDone(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("../../app/catalog/testdata/format2/export.json")
	if err != nil {
		t.Fatal(err)
	}
	p := drive.Serve(t).NewPageOnDisk()
	importData(p, file, "Imported 3 puzzles")
	p = p.Kill()
	p.Open("/practice")
	p.WaitText("#all-puzzles", "All puzzles (3)")
	p.WaitFor(`html[data-theme="dark"]`)

	position := twenty48Opening.play(p, 3)
	time.Sleep(2 * time.Second) // the most that a kill may cost
	p = p.Kill()
	p.Open("/2048")
	twenty48Opening.awaitPosition(p, position)

	goInside(p, "/settings")
	p.Click("#erase")
	p.Click("#erase-confirm")
	p.WaitText("#data-report", "Everything is erased")
	p = p.Kill()
	p.Open("/")
	if left := exportData(p); string(left) != `{"quartet":3,"entries":{},"games":[]}`+"\n" {
		t.Errorf("left after erasing: %s", left)
	}
}
