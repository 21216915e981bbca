package drive

import (
	"context"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Upload runs an action that opens the file chooser, and chooses a file with that name and content.
func (p *Page) Upload(name string, content []byte, action func()) {
	p.t.Helper()
	dir, err := tempDir(p.t)
	must(p.t, err)
	file := filepath.Join(dir, name)
	must(p.t, os.WriteFile(file, content, 0o644))

	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	choosers := chromedp.Events(ctx, page.FileChooserOpened)
	Call(p, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	action()
	for chooser, err := range choosers {
		if err == nil {
			Call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{file}, BackendNodeID: chooser.BackendNodeID})
			p.settle()
			return
		}
	}
	p.fail("no file chooser was opened")
}

// Download runs an action that saves a file, and returns the file's name and content.
func (p *Page) Download(action func()) (name string, content []byte) {
	p.t.Helper()
	dir, err := tempDir(p.t)
	must(p.t, err)
	_, err = chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior:         browser.SetDownloadBehaviorBehaviorAllow,
		BrowserContextID: p.profile.id,
		DownloadPath:     dir,
	})
	must(p.t, err)
	action()
	Until(p.t, "a download", func() bool {
		// An unfinished download is hidden, or ends in .crdownload.
		entries, _ := os.ReadDir(dir)
		if len(entries) != 1 {
			return false
		}
		name = entries[0].Name()
		content, _ = os.ReadFile(filepath.Join(dir, name))
		return name[0] != '.' && filepath.Ext(name) != ".crdownload" && len(content) > 0
	})
	return name, content
}

// Screenshot returns the viewport as a PNG, once it has stopped moving.
func (p *Page) Screenshot() []byte {
	p.t.Helper()
	p.WaitStill()
	return Call(p, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data
}

// SaveScreenshot writes [Page.Screenshot] to a file.
func (p *Page) SaveScreenshot(file string) {
	p.t.Helper()
	must(p.t, os.WriteFile(file, p.Screenshot(), 0o644))
}
