package browser

import (
	"slices"
	"strings"
)

// Traits say how a browser keeps a site's data.
type Traits struct {
	IPhone    bool // or an iPad, where an app on the Home Screen starts empty and no link opens in it
	Installed bool // the site runs as an app
	InChat    bool // it is a chat app's own browser, which may drop a download without a sign
	Prompts   bool // it puts a request for persistent storage to the player; the others decide silently
}

// Apart reports whether the player may well keep their games in an app or a browser that a link does not reach.
func (t Traits) Apart() bool { return !t.Installed && (t.IPhone || t.InChat) }

// Detect returns the traits of this browser.
func Detect() Traits {
	navigator := Global("navigator")
	installed := navigator.Get("standalone").Truthy() || Matches("(display-mode: standalone)")
	return TraitsOf(navigator.Get("userAgent").String(), navigator.Get("maxTouchPoints").Truthy(), installed)
}

// chatMarks stand in the user agents of Android's WebView, and of the apps that name themselves.
var chatMarks = []string{"; wv)", "FBAN/", "FBAV/", "Instagram", "Line/", "MicroMessenger", "Snapchat"}

// TraitsOf returns the traits of a browser with a user agent.
func TraitsOf(userAgent string, touch, installed bool) Traits {
	has := func(mark string) bool { return strings.Contains(userAgent, mark) }
	iPhone := has("iPhone") || has("iPad") || has("Macintosh") && touch
	return Traits{
		IPhone:    iPhone,
		Installed: installed,
		InChat:    !installed && (slices.ContainsFunc(chatMarks, has) || iPhone && !has("Safari/")),
		Prompts:   has("Firefox/"),
	}
}
