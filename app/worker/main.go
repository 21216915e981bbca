//go:build js

// Worker is the engine: the program that runs the coaches in a Web Worker, so
// that no move waits for them. It leaves out go-app, and so package browser.
package main

import (
	"context"
	"errors"
	"syscall/js"

	"quartet/app/catalog/coaches"
)

func main() {
	post := func(message string) { js.Global().Call("postMessage", message) }
	receive := coaches.Server(fetch).Serve(post, fetch)
	js.Global().Call("addEventListener", "message", js.FuncOf(func(_ js.Value, args []js.Value) any {
		receive(args[0].Get("data").String())
		return nil
	}))
	select {}
}

// fetch waits for a file of the site, which worker.js gets.
func fetch(ctx context.Context, name string) ([]byte, error) {
	done := make(chan js.Value, 1)
	var settle js.Func
	settle = js.FuncOf(func(_ js.Value, args []js.Value) any {
		done <- args[0]
		settle.Release()
		return nil
	})
	js.Global().Call("loadAsset", name).Call("then", settle, settle)
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case result := <-done:
		if !result.InstanceOf(js.Global().Get("Uint8Array")) {
			return nil, errors.New(js.Global().Call("String", result).String())
		}
		data := make([]byte, result.Length())
		js.CopyBytesToGo(data, result)
		return data, nil
	}
}
