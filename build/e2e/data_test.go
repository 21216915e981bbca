package e2e

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf16"

	"quartet/app/backup"
	"quartet/app/saved"
	"quartet/build/drive"
)

func gamesIn(t *testing.T, file []byte) []saved.Game {
	t.Helper()
	var export struct{ Games []saved.Game }
	if err := json.Unmarshal(file, &export); err != nil {
		t.Fatal(err)
	}
	return export.Games
}

func exportData(p *drive.Page) []byte {
	goInside(p, "/settings")
	_, file := p.Download(func() { p.Click("#export") })
	return file
}

// importData imports a file, and waits for a report that says so.
func importData(p *drive.Page, file []byte, says string) {
	p.Open("/settings") // a fresh page has no earlier report
	p.Upload("games.json", file, func() { p.Click("#import") })
	p.WaitText("#data-report", says)
}

func TestExportMovesEverythingToAnotherBrowser(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/", drive.Stored("quartet.setting.theme", "dark"))
	winWordUnaided(t, p)
	var positions []string
	for _, o := range openings {
		positions = append(positions, o.play(p, 3))
	}
	file := exportData(p)

	var indented bytes.Buffer
	if err := json.Indent(&indented, file, "", "    "); err != nil {
		t.Fatal(err)
	}
	resaved := []byte("\ufeff" + strings.ReplaceAll(indented.String(), "\n", "\r\n"))
	other := p.Server.NewPage()
	other.Open("/settings")
	importData(other, resaved, "Imported 5 games")
	other.WaitFor(`html[data-theme="dark"]`)
	importData(other, file, "no game that is not here")
	wide := []byte{0xff, 0xfe} // UTF-16, as Notepad can save it
	for _, unit := range utf16.Encode([]rune(string(file))) {
		wide = binary.LittleEndian.AppendUint16(wide, unit)
	}
	importData(other, wide, "no game that is not here")
	if again := exportData(other); !bytes.Equal(again, file) {
		t.Errorf("exported again as\n%s\nwant\n%s", again, file)
	}

	other.Reload()
	for i, o := range openings {
		o.awaitPosition(other, positions[i])
	}
	awaitHistory(other, "word", 2)
	awaitFigure(other, "Won", "1")
}

func TestExportOnAPhoneGoesToTheShareSheet(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048", drive.Phone, drive.InitScript(`navigator.share = async ({files}) => {
		if (!window.accepts) throw new DOMException("closed", "AbortError");
		window.shared = await files[0].text();
	}`))
	playSome2048(p)
	goInside(p, "/settings")
	p.Tap("#export")
	p.WaitText("#data-report", "cancelled")
	p.Do(`window.accepts = true`)
	p.Focus("#export")
	p.Press("Enter")
	p.Wait(`window.shared`)
	if games := gamesIn(t, []byte(drive.Eval[string](p, `shared`))); len(games) != 1 {
		t.Errorf("the sheet got %d games, want 1", len(games))
	}
}

func TestFileThatIsTooLargeIsRefused(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/settings")
	p.Upload("games.json", bytes.Repeat([]byte(" "), backup.MaxFile+1), func() { p.Click("#import") })
	p.WaitText("#data-report", "50 MB")
	p.WaitText("#data-report", "Nothing was changed")
}

func TestMarkupInAFileStaysText(t *testing.T) {
	t.Parallel()
	const markup = `"<img id=planted src=x>"`
	const word = `{"format":1,"game":"word","setup":{"lang":"en","answer":"BOOKS"},"moves":["RISKS"],"status":"playing","played":1,"began":"2026-01-01",`
	p := drive.Open(t, "/settings")
	importData(p, []byte(`{"quartet":1,"settings":{"theme":`+markup+`,"language":`+markup+`},"current":{"word":"a"},"games":[`+
		word+`"id":"a","mode":"en-5","seed":`+markup+`,"draft":`+markup+`},`+
		word+`"id":"b","mode":`+markup+`}]}`), "Imported 1 game. 1 record does not open")
	p.Open("/word")
	wordOpening.awaitMoves(p, 1)
	checkNothingPlanted(t, p)
	awaitHistory(p, "word", 1)
	checkNothingPlanted(t, p)
}

func TestEraseAsksFirst(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	winWordUnaided(t, p)
	twenty48Opening.play(p, 2)
	other := p.NewTab()
	other.Open("/2048")
	twenty48Opening.awaitMoves(other, 2)

	goInside(p, "/settings")
	p.Click("#erase")
	p.Click("#erase-keep")
	if games := gamesIn(t, exportData(p)); len(games) != 2 {
		t.Fatalf("%d games are left after declining, want 2", len(games))
	}

	p.Click("#erase")
	p.Click("#erase-confirm")
	p.WaitText("#data-report", "Everything is erased")
	twenty48Opening.awaitMoves(other, 0)
	p.Reload()
	if file := exportData(p); len(gamesIn(t, file)) != 0 {
		t.Errorf("left after erasing: %s", file)
	}
}
