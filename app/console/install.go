package console

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/limit"
	"quartet/app/ui"
)

// Install puts the functions in place of the boot script's stand-ins, and says
// so in the console. drawn waits until the page shows what has been done so far.
func Install(api API, drawn func()) {
	quartet := browser.Global("quartet")
	quartet.Set("help", app.FuncOf(func(app.Value, []app.Value) any {
		browser.Global("console").Call("log", api.Help())
		return app.Undefined()
	}))
	quartet.Set("run", runFunc(api))
	for path, f := range api.Funcs {
		owner, name := quartet, path
		if game, rest, nested := strings.Cut(path, "."); nested {
			owner, name = quartet.Get(game), rest
		}
		owner.Set(name, withPromise(f, func() { settle(name, drawn) }))
	}
	for name, global := range api.Globals {
		app.Window().Set(name, withLoggedError(global))
	}
	browser.Global("console").Call("info", greeting)
}

// settle waits until the page shows what the function of that name has done.
func settle(name string, drawn func()) {
	if name == "start" {
		ui.CloseDialog()
	}
	if slices.Contains([]string{"start", "move", "undo", "state", "link", "hint"}, name) && !browser.Hidden() {
		drawn()
		time.Sleep(time.Millisecond) // or a script's loop would never let the browser paint
	}
}

// withPromise returns f as a JavaScript function. Its promise resolves after a call of before.
func withPromise(f Func, before func()) app.Func {
	return app.FuncOf(func(_ app.Value, values []app.Value) any {
		promise, resolve := browser.Promise()
		args, err := readArgs(values) // now, before the caller can change them
		if err != nil {
			resolve(nil, err)
			return promise
		}
		f(args, func(value any, err error) {
			go func() {
				if err == nil {
					before()
				}
				resolve(value, err)
			}()
		})
		return promise
	})
}

// withLoggedError returns global as a JavaScript function that gives nothing, and logs its error.
func withLoggedError(global Global) app.Func {
	return app.FuncOf(func(_ app.Value, values []app.Value) any {
		args, err := readArgs(values)
		if err == nil {
			err = guard(func() error { return global(args) })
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
func readArgs(values []app.Value) (args Args, err error) {
	array := browser.Global("Array").New()
	for _, value := range values {
		if !value.InstanceOf(browser.Global("Uint8Array")) {
			array.Call("push", value)
			continue
		}
		if err := limit.Check(limit.File, value.Length(), limit.MaxFile); err != nil {
			return nil, err
		}
		// As in a [byteArray]. By itself it would become an object with a key for each byte.
		array.Call("push", map[string]any{"Uint8Array": base64.StdEncoding.EncodeToString(browser.Bytes(value))})
	}
	var text string
	if err := browser.Try(func() { text = browser.Global("JSON").Call("stringify", array).String() }); err != nil {
		return nil, fmt.Errorf("the arguments must be plain data: %s", strings.TrimPrefix(err.Error(), "JavaScript error: "))
	}
	if len(values) == 1 && strings.HasPrefix(text, `["`) { // one string needs no check, and may be a whole chat
		return Args{json.RawMessage(text[1 : len(text)-1])}, nil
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

// hasNull reports whether a value holds a null. JSON writes NaN, Infinity and functions so, and Go would read them as zero.
func hasNull(value any) bool {
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, hasNull)
	case map[string]any:
		return slices.ContainsFunc(slices.Collect(maps.Values(value)), hasNull)
	}
	return value == nil
}
