package devices

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/features/devices/parcel"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// code draws a QR code as large as its box allows with a whole number of the screen's pixels to a module.
type code struct {
	app.Compo
	Code   parcel.Code
	Failed bool // none is on its way

	cleanup ui.Cleanup
}

func (c *code) OnMount(ctx app.Context) {
	c.cleanup.Add(browser.Listen(app.Window(), "resize", func(app.Event) { c.OnUpdate(ctx) }))
	c.OnUpdate(ctx)
}

func (c *code) OnUpdate(ctx app.Context) { ui.AfterDraw(ctx, c.fit) }
func (c *code) OnDismount()              { c.cleanup.Run() }

func (c *code) fit() {
	if c.Code.Side == 0 || !c.Mounted() {
		return
	}
	ratio := browser.Global("devicePixelRatio").Float()
	pixels := int(c.JSValue().Get("clientWidth").Float() * ratio)
	side := float64(max(pixels/c.Code.Side, 1)*c.Code.Side) / ratio
	ui.SetProperties(c, "--side", strconv.FormatFloat(side, 'f', 3, 64)+"px")
}

func (c *code) Render() app.UI {
	box, side := app.Div().Class("code"), strconv.Itoa(c.Code.Side)
	switch {
	case c.Failed && c.Code.Side == 0:
		return box.Hidden(true)
	case c.Code.Side == 0:
		return box.Body(ui.Paragraph("muted", i18n.T("devices.drawing")))
	}
	viewBox := "0 0 " + side + " " + side
	return box.Body(
		ui.SVG("svg", "id", "devices-code", "role", "img", "aria-label", i18n.T("devices.code"), "viewBox", viewBox).Body(
			ui.SVG("rect", "width", side, "height", side),
			ui.SVG("path", "d", c.Code.Path),
		),
	)
}
