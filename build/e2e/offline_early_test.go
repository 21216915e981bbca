package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"quartet/build/drive"
)

// neverPausing is a player who presses a key ten times a second.
var neverPausing = drive.InitScript(`setInterval(() => document.body?.dispatchEvent(new KeyboardEvent("keydown", {key: "Shift", bubbles: true})), 100)`)

func TestGameOfAShortFirstVisitOpensOffline(t *testing.T) {
	t.Parallel()
	for _, visit := range []struct {
		first string
		game  opening
	}{
		{"/2048", twenty48Opening},
		{"/word", wordOpening},
		{"/", wordOpening}, // The page and the list are needed only later.
		{"/", minesOpening},
	} {
		t.Run(visit.game.name+" from "+visit.first, func(t *testing.T) {
			o := visit.game
			p := drive.Open(t, visit.first, drive.OfflineCopy, neverPausing)
			p.Wait(`navigator.serviceWorker.controller`)
			position := o.play(p, 2)
			awaitLoadedFilesKept(p, "/", o.path)
			for _, request := range p.Server.Requests() {
				if strings.Contains(request.Path, "/licences/") || strings.Contains(request.Path, "/words/sv-") {
					t.Errorf("%s was fetched while the player played", request.Path)
				}
			}

			p.Server.Stop()
			drive.Call(p, network.ClearBrowserCache, cdp.Empty{})
			later := p.NewTab()
			later.AllowErrors("net::ERR_FAILED") // for what no move needs, such as the icons
			p.AllowErrors("net::ERR_FAILED")
			p.Close()

			later.Open("/")
			if claimsOffline(later) {
				t.Error("the page says that all of it works offline")
			}
			later.Open(o.path)
			o.awaitPosition(later, position)
			o.move(later, 2)
			o.awaitMoves(later, 3)
		})
	}
}

// awaitLoadedFilesKept waits until the offline copy has some pages, and every asset that the tab has loaded.
func awaitLoadedFilesKept(p *drive.Page, pages ...string) {
	p.Wait(`Promise.all(performance.getEntriesByType("resource").map(({name}) => name).filter((url) => url.includes("/assets/")).concat($1)
		.map((url) => caches.match(url, {ignoreSearch: true, ignoreVary: true}))).then((kept) => kept.every(Boolean))`, pages)
}
