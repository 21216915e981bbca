// Package worker runs the coaches' work in a Web Worker, so that it never holds
// up a frame. The worker runs the same program as the page.
package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
)

// A Job is a function that the page calls and the worker runs. Its input and
// output cross as JSON, so it knows only what it is told.
type Job[In, Out any] struct {
	Name   string
	Run    func(In) (Out, error)
	Errors []error // those that errors.Is must still know in the page
}

// Call waits for the job's output, or until ctx is done. Jobs run one at a time.
func (j Job[In, Out]) Call(ctx context.Context, in In) (out Out, err error) {
	err = call(ctx, j.Name, j.Errors, in, &out)
	return out, err
}

// A Runner is any [Job].
type Runner interface {
	name() string
	run(input string) reply
}

func (j Job[In, Out]) name() string { return j.Name }

func (j Job[In, Out]) run(input string) reply {
	var in In
	if err := json.Unmarshal([]byte(input), &in); err != nil {
		return reply{Error: err.Error()}
	}
	out, err := j.Run(in)
	return replyOf(out, err, j.Errors)
}

// Besides replies, the worker posts these.
const (
	readyMessage = "ready" // it takes requests
	takenMessage = "taken" // it has a request, and so is alive
	deadMessage  = "dead"  // its program has ended
)

// A reply answers a request, which is a job's name, a space and its input.
type reply struct {
	Output json.RawMessage `json:"output,omitempty"`
	Error  string          `json:"error,omitempty"`
	Known  int             `json:"known,omitempty"` // the error's place in the job's Errors, from 1
}

func replyOf(out any, err error, known []error) (r reply) {
	if err == nil {
		r.Output, err = json.Marshal(out)
	}
	if err != nil {
		r.Error = err.Error()
		r.Known = 1 + slices.IndexFunc(known, func(k error) bool { return errors.Is(err, k) })
	}
	return r
}

// A remoteError is a job's error as the page sees it.
type remoteError struct {
	text  string
	known error
}

func (e remoteError) Error() string { return e.text }
func (e remoteError) Unwrap() error { return e.known }

func call(ctx context.Context, name string, known []error, in, out any) error {
	input, err := json.Marshal(in)
	if err != nil {
		return err
	}
	answer, err := ask(ctx, name+" "+string(input))
	if err != nil {
		return err
	}
	var r reply
	switch err := json.Unmarshal([]byte(answer), &r); {
	case err != nil:
		return err
	case r.Known > 0:
		return remoteError{r.Error, known[r.Known-1]}
	case r.Error != "":
		return errors.New(r.Error)
	}
	return json.Unmarshal(r.Output, out)
}

// Inside reports whether this program runs in the worker.
func Inside() bool {
	return app.IsClient && !browser.Global("document").Truthy()
}

// Serve answers the page's requests, and never returns.
func Serve(jobs []Runner) {
	post := func(message string) { app.Window().Call("postMessage", message) }
	requests := make(chan string, 1)
	browser.Listen(app.Window(), "message", func(e app.Event) { requests <- e.Get("data").String() })
	post(readyMessage)
	for request := range requests {
		post(takenMessage)
		answer, _ := json.Marshal(serve(jobs, request)) // a reply always has an encoding
		post(string(answer))
	}
}

func serve(jobs []Runner, request string) (r reply) {
	defer func() {
		if fault := recover(); fault != nil {
			r = reply{Error: fmt.Sprint("the coach failed: ", fault)}
		}
	}()
	name, input, _ := strings.Cut(request, " ")
	for _, job := range jobs {
		if job.name() == name {
			return job.run(input)
		}
	}
	return reply{Error: "the worker has no job named " + name}
}

// After returns a stop function for a search, which is true once d has passed.
func After(d time.Duration) (stop func() bool) {
	deadline := time.Now().Add(d)
	return func() bool { return time.Now().After(deadline) }
}
