package e2e

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"quartet/build/drive"
)

func zippedChat(t *testing.T, chat string) []byte {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	w, err := archive.Create("_chat.txt")
	if err == nil {
		_, err = w.Write([]byte(chat))
	}
	if err != nil || archive.Close() != nil {
		t.Fatalf("packing the chat: %v", err)
	}
	return packed.Bytes()
}

func TestOneFieldTakesAChatAFileAndAGame(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/paste", drive.Device(360, 640, 2, true))
	const message = "[04/11/2024, 08:15:02] <i>Björk</i>: Wordle 1,234 3/6\n"

	p.Do(`const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", $1);
		document.getElementById("paste-text").dispatchEvent(new ClipboardEvent("paste", {clipboardData}))`, strings.Repeat(message, 1000))
	p.WaitText(".paste-members", "<i>Björk</i>")
	p.Wait(`document.activeElement.id === "paste-found"`)
	if faults := p.Axe(); len(faults) > 0 {
		t.Errorf("axe finds %q", faults)
	}

	chat := message + strings.Replace(message, "1,234", "1,235", 1)
	p.Upload("chat.zip", zippedChat(t, chat), func() { p.Tap("#paste-file") })
	p.WaitText("#paste-summary", "2 results")
	p.Tap("#paste-add")
	p.WaitText("#paste-found", "2 new results")

	p.Focus("#paste-text")
	p.Type("x")
	p.Tap("#wordle-open")
	p.Wait(`document.getElementById("wordle-until")?.value`)
	p.Focus("#wordle-streak")
	p.Type("400")
	p.Press("Enter")
	p.WaitText("#wordle dl", "400")
	p.Wait(`document.activeElement.id === "wordle-open"`)

	p.Do(`document.getElementById("paste-text").value = "crane moist plant"`)
	p.Tap("#paste-read")
	p.WaitText("body", "Played elsewhere")
}
