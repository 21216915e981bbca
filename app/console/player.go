package console

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
)

// runSlice is how long a run goes on before it lets the page draw and take input.
const runSlice = 10 * time.Millisecond

// playerArg is the place of the player among the arguments of quartet.run.
const playerArg = 2

// runFunc returns quartet.run as a JavaScript function.
func runFunc(api API) app.Func {
	return app.FuncOf(func(_ app.Value, values []app.Value) any {
		promise, resolve := browser.Promise()
		if len(values) <= playerArg || !isFunction(values[playerArg]) {
			resolve(nil, errors.New("the player: expected a function from a state to a move"))
			return promise
		}
		bot := values[playerArg]
		values[playerArg] = app.Null()
		args, err := readArgs(values)
		if err != nil {
			resolve(nil, err)
			return promise
		}
		go func() {
			p := newScriptPlayer(bot)
			defer p.awaiter.Release()
			var run *Run
			err := guard(func() (err error) {
				run, err = api.Run(context.Background(), args, p.move)
				return err
			})
			resolve(run, err)
		}()
		return promise
	})
}

// isFunction asks JavaScript, since Go panics at a value of a type that it doesn't know.
func isFunction(value app.Value) bool {
	return browser.Global("Function").Get("prototype").Call("isPrototypeOf", value).Bool()
}

// A scriptPlayer is a [Player] that is written in JavaScript.
type scriptPlayer struct {
	bot                       app.Value
	promise, parse, stringify app.Value // JavaScript's own, looked up once
	awaiter                   *browser.Awaiter
	yielded                   time.Time
}

func newScriptPlayer(bot app.Value) *scriptPlayer {
	codec := browser.Global("JSON")
	return &scriptPlayer{
		bot:       bot,
		promise:   browser.Global("Promise"),
		parse:     codec.Get("parse"),
		stringify: codec.Get("stringify"),
		awaiter:   browser.NewAwaiter(),
	}
}

// move waits for the bot. A chain of promises calls it, so whatever it gives or throws arrives as text.
func (p *scriptPlayer) move(state map[string]any) (string, error) {
	if time.Since(p.yielded) > runSlice {
		browser.Yield(context.Background())
		p.yielded = time.Now()
	}
	data, err := json.Marshal(state)
	if err != nil {
		return "", err
	}
	asked := p.promise.Call("resolve", p.parse.Invoke(string(data)))
	given, err := p.awaiter.Await(asked.Call("then", p.bot).Call("then", p.stringify))
	switch {
	case err != nil:
		return "", fmt.Errorf("the player failed: %w", err)
	case given.IsUndefined():
		return "", errors.New("the player gave no move")
	}
	text := given.String()
	move, ok := textOf(json.RawMessage(text))
	if !ok || text == "null" {
		return "", fmt.Errorf("the player gave %.100s, where a move is a string", text)
	}
	return move, nil
}
