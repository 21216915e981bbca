// Package console is the JavaScript API: play(), games() and quartet.*.
// It is a public contract, which README.md in app/ sets out.
package console

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/catalog"
	"quartet/app/stage"
)

// Names lists the functions, such as "quartet.mines.start", for the boot script
// to stand in for until the program runs.
func Names() []string {
	names := []string{"quartet.help"}
	for _, entry := range catalog.Games() {
		names = slices.AppendSeq(names, maps.Keys(entry.Globals))
		for name := range calls(&stage.Seat{Entry: entry}) {
			names = append(names, "quartet."+entry.Name()+"."+name)
		}
	}
	slices.Sort(names)
	return names
}

// Install puts the functions in place of the boot script's stand-ins, and says so in the console.
func Install(seats []*stage.Seat) {
	quartet := browser.Global("quartet")
	quartet.Set("help", app.FuncOf(func(app.Value, []app.Value) any {
		browser.Global("console").Call("log", usage(seats))
		return app.Undefined()
	}))
	for _, seat := range seats {
		for name, call := range calls(seat) {
			quartet.Get(seat.Name()).Set(name, promising(call))
		}
		for name, global := range seat.Globals {
			app.Window().Set(name, speaking(seat, global))
		}
	}
	browser.Global("console").Call("info", greeting)
}

// promising returns call as a function that gives a promise.
func promising(call stage.Call) app.Func {
	return app.FuncOf(func(_ app.Value, values []app.Value) any {
		promise, settle := browser.Promise()
		args, err := readArgs(values) // now, before the caller can change them
		go func() {
			var result any
			if err == nil {
				err = guard(func() (err error) {
					result, err = call(args)
					return err
				})
			}
			settle(result, err)
		}()
		return promise
	})
}

// speaking returns global as a function that gives nothing, and logs its error.
func speaking(seat *stage.Seat, global stage.Global) app.Func {
	return app.FuncOf(func(_ app.Value, values []app.Value) any {
		args, err := readArgs(values)
		if err == nil {
			err = guard(func() error { return global(seat, args) })
		}
		if err != nil {
			browser.Global("console").Call("error", err.Error())
		}
		return app.Undefined()
	})
}

// guard keeps a fault in a call from stopping the program.
func guard(call func() error) (err error) {
	if thrown := browser.Try(func() { err = call() }); thrown != nil {
		return thrown
	}
	return err
}

// readArgs takes arguments as JSON, so that Go never touches a value of a type that it doesn't know.
func readArgs(values []app.Value) (args stage.Args, err error) {
	array := browser.Global("Array").New()
	for _, value := range values {
		array.Call("push", value)
	}
	var text string
	if err := browser.Try(func() { text = browser.Global("JSON").Call("stringify", array).String() }); err != nil {
		return nil, fmt.Errorf("the arguments must be plain data: %s", strings.TrimPrefix(err.Error(), "JavaScript error: "))
	}
	var plain []any
	if err := errors.Join(json.Unmarshal([]byte(text), &plain), json.Unmarshal([]byte(text), &args)); err != nil {
		return nil, fmt.Errorf("the arguments must be plain data: %w", err)
	}
	for i, value := range plain {
		missing := values[i].IsNull() || values[i].IsUndefined()
		if !missing && hasNull(value) {
			return nil, fmt.Errorf("argument %d holds null, NaN, Infinity or a function where a value is needed", i+1)
		}
	}
	return args, nil
}

// hasNull finds what JSON has no other word for, which Go would read as zero.
func hasNull(value any) bool {
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, hasNull)
	case map[string]any:
		return slices.ContainsFunc(slices.Collect(maps.Values(value)), hasNull)
	}
	return value == nil
}
