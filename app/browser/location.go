package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Location is the address bar and the tab's history. Its addresses are paths with any query and fragment.
type Location struct{}

// cameFromSite is the state of a history entry that the site added, and so has a page of the site before it.
const cameFromSite = "from-site"

// Origin returns the scheme and host of the site.
func Origin() string { return Global("location").Get("origin").String() }

// Current returns the address in the address bar.
func (Location) Current() string { return addressOf(Global("location")) }

// addressOf returns the address of a location or a link.
func addressOf(target app.Value) string {
	return target.Get("pathname").String() + target.Get("search").String() + target.Get("hash").String()
}

// Push adds an entry to the history.
func (Location) Push(address string) { setAddress("pushState", cameFromSite, address) }

// Replace changes the current entry's address.
func (Location) Replace(address string) {
	setAddress("replaceState", Global("history").Get("state"), address)
}

func setAddress(method string, state any, address string) {
	// Safari throws at more than 100 calls in ten seconds. The page works on with an address that lags.
	_ = Try(func() { Global("history").Call(method, state, "", Origin()+address) })
}

// Back returns to the previous entry if that is a page of the site, and reports whether it is.
func (Location) Back() bool {
	if !Global("history").Get("state").Equal(app.ValueOf(cameFromSite)) {
		return false
	}
	Global("history").Call("back")
	return true
}

// OnNavigate takes navigation over from go-app, whose router ignores a link to
// an address that it has seen before the page replaced it. follow is called for
// a click on a link within the site, and moved after Back or Forward.
func (Location) OnNavigate(follow func(address string), moved func()) {
	handler := func(handle func(app.Value)) app.Func {
		return app.FuncOf(func(_ app.Value, args []app.Value) any {
			handle(args[0])
			return nil
		})
	}
	app.Window().Set("onpopstate", handler(func(app.Value) { moved() }))
	app.Window().Set("goappNav", handler(func(address app.Value) { follow(address.String()) }))
	app.Window().Set("onclick", handler(func(e app.Value) {
		elsewhere := e.Get("metaKey").Truthy() || e.Get("ctrlKey").Truthy() || e.Get("shiftKey").Truthy()
		link := Closest(app.Event{Value: e}, "a:not([target], [download])")
		if !elsewhere && link.Truthy() && link.Get("origin").String() == Origin() {
			e.Call("preventDefault")
			follow(addressOf(link))
		}
	}))
}
