package mines

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/games/mines/model"
	"quartet/app/ui"
)

// The limits of zooming, in steps, and the ratio between one step and the next.
const (
	leastZoom = -6
	mostZoom  = 4
	zoomStep  = 1.25
)

// zoom scales a large board, and keeps the scale for the next board of its size. The browser pans it.
type zoom struct {
	page   *page
	spread float64 // between two fingers at the last step, or 0
}

// cellSize returns the side that the player has chosen for a cell of Minesweeper, in CSS pixels, or 0.
func (p *page) cellSize() int {
	if p.position().Campo() {
		return 0
	}
	return cellSizeSetting.of(p.Props)
}

// zooms reports whether the page's board can be zoomed and panned.
func (p *page) zooms() bool { return isLarge(p.position()) || p.cellSize() > 0 }

// zoomLevel returns the zoom of the page's board, in steps.
func (p *page) zoomLevel() int {
	size, level, _ := strings.Cut(p.Settings[zoomSetting], " ")
	if size != model.SizeOf(p.position().Board).String() {
		return 0
	}
	return min(max(model.Number(level), leastZoom), mostZoom)
}

func (z *zoom) listen() []func() {
	frame := browser.Element("minefield")
	return []func(){browser.Listen(frame, "touchstart", z.onTouch), browser.Listen(frame, "touchmove", z.onTouch)}
}

// onTouch follows a pinch. On a small board that is the browser's own zoom.
func (z *zoom) onTouch(e app.Event) {
	touches := e.Get("touches")
	if touches.Length() != 2 || !browser.Closest(e, ".minefield.large").Truthy() {
		return
	}
	a, b := touches.Index(0), touches.Index(1)
	middle := func(axis string) float64 { return (a.Get(axis).Float() + b.Get(axis).Float()) / 2 }
	spread := distance(a, b)
	switch {
	case e.Get("type").String() == "touchstart":
	case spread > z.spread*zoomStep:
		z.stepAt(1, middle("clientX"), middle("clientY"))
	case spread < z.spread/zoomStep:
		z.stepAt(-1, middle("clientX"), middle("clientY"))
	default:
		return
	}
	z.spread = spread
}

// step zooms in or out around the middle of the frame.
func (z *zoom) step(by int) {
	frame := boxOf(browser.Element("minefield"))
	z.stepAt(by, frame.left+frame.width/2, frame.top+frame.height/2)
}

// stepAt zooms so that what is at a point of the viewport stays there. It goes
// no further out than to the whole board.
func (z *zoom) stepAt(by int, x, y float64) {
	z.page.overview.shown = false
	frame := browser.Element("minefield")
	cells := frame.Get("firstElementChild")
	before, visible := boxOf(cells), boxOf(frame)
	if by < 0 && before.width <= visible.width && before.height <= visible.height {
		return
	}
	p := z.page
	p.Site.Set(zoomSetting, model.SizeOf(p.position().Board).String()+" "+strconv.Itoa(p.zoomLevel()+by))
	ui.AfterDraw(p.ctx, func() {
		after := boxOf(cells)
		scale := after.width / before.width
		frame.Call("scrollBy", after.left+(x-before.left)*scale-x, after.top+(y-before.top)*scale-y)
	})
}
