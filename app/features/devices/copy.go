package devices

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/task"
	"quartet/app/ui"
)

// Copy is a component that shows a link, with a button that copies it.
type Copy struct {
	app.Compo
	URL  string // "" until there is one
	Look ui.Look

	ctx    app.Context
	status string
}

// OnMount implements [app.Mounter].
func (c *Copy) OnMount(ctx app.Context) { c.ctx = ctx }

// OnUpdate implements [app.Updater].
func (c *Copy) OnUpdate(app.Context) { c.status = "" }

func (c *Copy) copy() {
	task.Run(browser.Scheduler{}, func(ctx context.Context) error {
		return browser.Copy(ctx, c.URL)
	}).Then(func(_ struct{}, err error) {
		c.status = i18n.T("share.copied")
		if err != nil && c.Mounted() {
			c.status = i18n.T("share.byHand")
			c.JSValue().Get("firstChild").Call("select")
		}
		c.ctx.Dispatch(nil)
	})
}

// Render implements [app.Composer].
func (c *Copy) Render() app.UI {
	return ui.Block("copy-link",
		app.Input().Type("text").ID("own-link").ReadOnly(true).Value(c.URL).Aria("label", i18n.T("devices.link")),
		ui.Button{ID: "copy-link", Label: i18n.T("share.copy"), Icon: "link", Look: c.Look, Disabled: c.URL == "", Do: c.copy}.UI(),
		app.Elem("p").Class("muted").Role("status").Text(c.status),
	)
}
