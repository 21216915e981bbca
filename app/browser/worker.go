package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// A Worker is the Web Worker that runs the engine.
type Worker struct {
	handle app.Value
	stop   func()
}

// StartWorker starts the engine, and has receive called with each of its messages.
func StartWorker(receive func(message string)) *Worker {
	handle := Host().Call("startWorker")
	return &Worker{handle, Listen(handle, "message", func(e app.Event) { receive(e.Get("data").String()) })}
}

// Post sends the worker a message.
func (w *Worker) Post(message string) { w.handle.Call("postMessage", message) }

// Terminate ends the worker at once.
func (w *Worker) Terminate() {
	w.handle.Call("terminate")
	w.stop()
}
