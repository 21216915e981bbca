package browser

import (
	"encoding/base32"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Now returns the time in the offset that the player's zone has at this
// moment. Go's own local zone keeps the offset that it had at start-up.
func Now() time.Time {
	if app.IsServer {
		return time.Now()
	}
	date := Global("Date").New()
	zone := time.FixedZone("", -60*date.Call("getTimezoneOffset").Int())
	return time.UnixMilli(int64(date.Call("getTime").Float())).In(zone)
}

// Uptime returns the time since the page opened, whatever is done to the system's clock.
func Uptime() time.Duration {
	return time.Duration(Global("performance").Call("now").Float() * float64(time.Millisecond))
}

// RandomText returns 80 bits from the browser's crypto source, as 16 letters and digits.
func RandomText() string {
	random := make([]byte, 10)
	app.CopyBytesToGo(random, Global("crypto").Call("getRandomValues", Global("Uint8Array").New(len(random))))
	return strings.ToLower(base32.StdEncoding.EncodeToString(random))
}

// Languages returns the player's languages as the browser lists them, such as "sv-SE".
func Languages() []string {
	return strings.Split(Global("navigator").Get("languages").Call("join", ",").String(), ",")
}

// Address returns the path and the fragment in the address bar.
func Address() (path, fragment string) {
	location := Global("location")
	return location.Get("pathname").String(), strings.TrimPrefix(location.Get("hash").String(), "#")
}

// Origin returns the scheme and host of the site.
func Origin() string {
	return Global("location").Get("origin").String()
}

// Rewrite replaces the path in the address bar and drops the fragment, adding no history.
func Rewrite(path string) {
	if here, fragment := Address(); here == path && fragment == "" {
		return
	}
	Global("history").Call("replaceState", nil, "", Origin()+path+Global("location").Get("search").String())
}
