package drive

import (
	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// An Option sets up a tab, when it is made or later with [Page.Set].
type Option func(*Page)

// Set applies options to the tab as it is.
func (p *Page) Set(options ...Option) {
	p.t.Helper()
	for _, option := range options {
		option(p)
	}
}

// Common devices and preferences.
var (
	Desktop       = Viewport(1280, 800)
	Phone         = Device(360, 640, 2, true)
	Light         = Media("prefers-color-scheme", "light")
	Dark          = Media("prefers-color-scheme", "dark")
	ReducedMotion = Media("prefers-reduced-motion", "reduce")
	ForcedColors  = Media("forced-colors", "active")
)

// Viewport is a window of that size in CSS pixels, with a mouse.
func Viewport(width, height int) Option {
	return Device(width, height, 1, false)
}

// Device is a screen of that size in CSS pixels, with scale device pixels to each.
func Device(width, height int, scale float64, touch bool) Option {
	return func(p *Page) {
		Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
			Width: int64(width), Height: int64(height), DeviceScaleFactor: scale, Mobile: touch,
		})
		Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: touch, MaxTouchPoints: 5})
	}
}

// Media gives a CSS media feature a value.
func Media(feature, value string) Option {
	return func(p *Page) {
		p.media[feature] = value
		var params emulation.SetEmulatedMediaParams
		for name, value := range p.media {
			params.Features = append(params.Features, &emulation.MediaFeature{Name: name, Value: value})
		}
		Call(p, emulation.SetEmulatedMedia, params)
	}
}

// Locale sets the browser's languages, such as "sv-SE" or "de,fr".
func Locale(tags string) Option {
	return func(p *Page) {
		p.identity.AcceptLanguage = tags
		Call(p, emulation.SetUserAgentOverride, p.identity)
	}
}

// UserAgent sets the name that the browser goes by.
func UserAgent(name string) Option {
	return func(p *Page) {
		p.identity.UserAgent = name
		Call(p, emulation.SetUserAgentOverride, p.identity)
	}
}

// TimeZone sets the time zone, such as "Europe/Stockholm".
func TimeZone(name string) Option {
	return func(p *Page) {
		Call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: name})
	}
}

// InitScript runs statements in each new document, before the page's own
// scripts. They may use $1, $2 and so on as [Eval] does.
func InitScript(script string, args ...any) Option {
	return func(p *Page) {
		Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
			Source: p.bind("", "{\n"+script+"\n}", args),
		})
	}
}

// Stored puts an item in localStorage before each load that finds none there.
func Stored(key, value string) Option {
	return InitScript(`if (location.host && localStorage.getItem($1) === null) localStorage.setItem($1, $2)`, key, value)
}

// NoOfflineCopy keeps the page from registering its service worker. A later OfflineCopy undoes that.
var (
	NoOfflineCopy = InitScript(`if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {})`)
	OfflineCopy   = InitScript(`delete navigator.serviceWorker?.register`)
)

// NoJavaScript switches the page's scripts off. [Eval] still works, but has no timers.
func NoJavaScript(p *Page) {
	Call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

// Clipboard lets the page read and write the clipboard, which all tabs of the run share.
func Clipboard(p *Page) {
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(p.ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission:       &browser.PermissionDescriptor{Name: name},
			Setting:          browser.PermissionSettingGranted,
			BrowserContextID: p.profile.id,
		})
		must(p.t, err)
	}
}
