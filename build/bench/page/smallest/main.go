// Smallest is the smallest go-app page, which the page benchmark measures
// Quartet beside. Run natively, it writes its static site to a folder.
package main

import (
	"os"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

type hello struct{ app.Compo }

func (*hello) Render() app.UI { return app.H1().Text("Hello") }

func (*hello) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Get("dataset").Set("ready", "")
}

func main() {
	app.Route("/", func() app.Composer { return &hello{} })
	app.RunWhenOnBrowser()
	if app.IsServer {
		icon := app.Icon{Default: "/icon.svg", Large: "/icon.svg", SVG: "/icon.svg", Maskable: "/icon.svg"}
		if err := app.GenerateStaticWebsite(os.Args[1], &app.Handler{Icon: icon}); err != nil {
			panic(err)
		}
	}
}
