package browser

import (
	"context"
	"encoding/base32"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Scheduler is the page's clock and its one thread.
type Scheduler struct{}

// Go runs work in a goroutine.
func (Scheduler) Go(work func()) { go work() }

// After runs work once d has passed, unless stop is called first.
func (Scheduler) After(d time.Duration, work func()) (stop func()) {
	stopped := false // the timer may have fired with its goroutine yet to run
	timer := time.AfterFunc(d, func() {
		if !stopped {
			work()
		}
	})
	return func() {
		stopped = true
		timer.Stop()
	}
}

// AfterPaint implements [task.Scheduler].
func (Scheduler) AfterPaint(work func()) { AfterPaint(work) }

// Wait returns once done is closed, or with the error of ctx if that ends first.
func (Scheduler) Wait(ctx context.Context, done <-chan struct{}) error {
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Now returns the time in the offset that the player's zone has at this
// moment. Go's own local zone keeps the offset that it had at start-up.
func (Scheduler) Now() time.Time {
	if app.IsServer {
		return time.Now()
	}
	date := Global("Date").New()
	zone := time.FixedZone("", -60*date.Call("getTimezoneOffset").Int())
	return time.UnixMilli(int64(date.Call("getTime").Float())).In(zone)
}

// Midnight returns when the next day begins in the player's zone.
func (Scheduler) Midnight() time.Time {
	date := Global("Date").New()
	return time.UnixMilli(int64(date.Call("setHours", 24, 0, 0, 0).Float()))
}

// Uptime returns the time since the page opened, whatever is done to the system's clock.
func (Scheduler) Uptime() time.Duration {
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
