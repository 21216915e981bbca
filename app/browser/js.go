// Package browser is the thin layer over JavaScript: events, promises, storage,
// files, the clock and the address bar.
//
// A function that takes a context may wait. It must run in a goroutine of its own, since
// the browser can't deliver anything while an event handler is blocked.
package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Global returns a property of the global object.
func Global(name string) app.Value {
	return app.Window().Get(name)
}

// Host returns what the boot script offers the program.
func Host() app.Value {
	return Global("quartetHost")
}

// Element returns the element with an id. It is not truthy if there is none.
func Element(id string) app.Value {
	return app.Window().GetElementByID(id)
}

// Root returns the html element.
func Root() app.Value {
	return Global("document").Get("documentElement")
}

// Hidden reports whether the tab is out of sight.
func Hidden() bool {
	return Global("document").Get("hidden").Truthy()
}

// Matches reports whether a media query holds.
func Matches(query string) bool {
	return app.Window().Call("matchMedia", query).Get("matches").Bool()
}

var interned = map[string]app.Value{}

// Interned returns a text as a JavaScript string, which it keeps. Go otherwise copies and decodes a text each time that it is passed.
func Interned(text string) app.Value {
	const most = 2000
	value, ok := interned[text]
	if !ok {
		if len(interned) == most {
			clear(interned)
		}
		value = app.ValueOf(text)
		interned[text] = value
	}
	return value
}

// Try runs f, and returns as an error what JavaScript throws during it.
func Try(f func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	f()
	return nil
}

// Listen calls handle for each such event on target until stop is called.
func Listen(target app.Value, event string, handle func(app.Event)) (stop func()) {
	return listen(target, event, handle, map[string]any{"passive": false})
}

// Intercept is like [Listen] on the window, but hears each event before its target does.
func Intercept(event string, handle func(app.Event)) (stop func()) {
	return listen(app.Window(), event, handle, map[string]any{"capture": true})
}

func listen(target app.Value, event string, handle func(app.Event), options map[string]any) (stop func()) {
	listener := app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(app.Event{Value: args[0]})
		return nil
	})
	target.Call("addEventListener", event, listener, options)
	return func() {
		target.Call("removeEventListener", event, listener, options)
		listener.Release()
	}
}

// Closest returns the element around an event's target that matches a selector.
// It is not truthy if there is none.
func Closest(e app.Event, selector string) app.Value {
	if target := e.Get("target"); target.Truthy() && target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return app.Null()
}

// outcome waits for one of two events. After the second it returns the target's error.
func outcome(ctx context.Context, target app.Value, success, failure string) error {
	done := make(chan error, 1)
	defer Listen(target, success, func(app.Event) { done <- nil })()
	defer Listen(target, failure, func(app.Event) {
		done <- errors.New(Global("String").Invoke(target.Get("error")).String())
	})()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Await returns the value of a promise.
func Await(ctx context.Context, promise app.Value) (app.Value, error) {
	a := NewAwaiter()
	promise.Call("then", a.resolve, a.reject)
	select {
	case <-a.settled:
		a.Release()
		return a.value, a.err
	case <-ctx.Done():
		go func() { // the promise may yet call back
			<-a.settled
			a.Release()
		}()
		return nil, ctx.Err()
	}
}

// An Awaiter waits for one promise after another with the same callbacks, which are slow to make.
type Awaiter struct {
	resolve, reject app.Func
	settled         chan struct{}
	value           app.Value
	err             error
}

// NewAwaiter returns an awaiter, which must be released.
func NewAwaiter() *Awaiter {
	a := &Awaiter{settled: make(chan struct{}, 1)}
	a.resolve = app.FuncOf(func(_ app.Value, args []app.Value) any {
		a.value, a.err = args[0], nil
		a.settled <- struct{}{}
		return nil
	})
	a.reject = app.FuncOf(func(_ app.Value, args []app.Value) any {
		text := "an object without a text"
		_ = Try(func() { text = Global("String").Invoke(args[0]).String() }) // a script may throw anything
		a.value, a.err = nil, errors.New(text)
		a.settled <- struct{}{}
		return nil
	})
	return a
}

// Await waits for a promise.
func (a *Awaiter) Await(promise app.Value) (app.Value, error) {
	promise.Call("then", a.resolve, a.reject)
	<-a.settled
	return a.value, a.err
}

// Release frees the callbacks.
func (a *Awaiter) Release() {
	a.resolve.Release()
	a.reject.Release()
}

// Yield lets the browser draw and hear input. A timer would do that
// too, but takes 4 ms, and a second in a tab that is out of sight.
func Yield(ctx context.Context) {
	channel := Global("MessageChannel").New()
	port := channel.Get("port1")
	defer port.Call("close")
	port.Call("start")
	channel.Get("port2").Call("postMessage", 0)
	_ = outcome(ctx, port, "message", "messageerror") // a number always arrives
}

// Promise returns a promise and the function that settles it: with value as
// plain data, or with an Error if err is not nil.
func Promise() (promise app.Value, settle func(value any, err error)) {
	var resolve, reject app.Value
	executor := app.FuncOf(func(_ app.Value, args []app.Value) any {
		resolve, reject = args[0], args[1]
		return nil
	})
	defer executor.Release()
	return Global("Promise").New(executor), func(value any, err error) {
		var data []byte
		if err == nil {
			data, err = json.Marshal(value)
		}
		if err != nil {
			reject.Invoke(Global("Error").New(err.Error()))
			return
		}
		resolve.Invoke(Global("JSON").Call("parse", string(data)))
	}
}
