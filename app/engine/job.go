// Package engine is how the page talks to the coaches, which are a program of
// their own in a Web Worker. The page calls a typed [Job], and the engine's
// [Server] answers it. Both directions cross as JSON.
package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
)

// An Engine runs jobs. It is a [Client] in the page, and a [Server] in the worker and in tests.
type Engine interface {
	// Run waits for a job to end, or until ctx is done, and passes on each of its outputs.
	Run(ctx context.Context, job string, input []byte, output func([]byte)) error
	// Ready reports whether a job would start without a download.
	Ready() bool
}

type backgroundKey struct{}

// InBackground returns a context whose jobs run only while the worker has no others.
func InBackground(ctx context.Context) context.Context {
	return context.WithValue(ctx, backgroundKey{}, true)
}

func inBackground(ctx context.Context) bool { return ctx.Value(backgroundKey{}) != nil }

// A Job is the name of some work, typed by its input and its output. The input is all that it knows of the page.
type Job[In, Out any] string

// Call waits for the job's output.
func (j Job[In, Out]) Call(ctx context.Context, e Engine, in In) (out Out, err error) {
	err = runJob(ctx, e, string(j), in, &out)
	return out, err
}

// runJob reads a job's last output into out. It is not generic, so that the download has it only once.
func runJob(ctx context.Context, e Engine, job string, in, out any) error {
	input, err := json.Marshal(in)
	if err != nil {
		return err
	}
	var last []byte
	err = e.Run(ctx, job, input, func(output []byte) { last = output })
	if last == nil {
		return err
	}
	return cmp.Or(err, json.Unmarshal(last, out))
}

// Stream waits for the job to end, and calls report with each output as it
// comes. If the engine has to be restarted, the outputs begin again.
func (j Job[In, Out]) Stream(ctx context.Context, e Engine, in In, report func(Out)) error {
	input, err := json.Marshal(in)
	if err != nil {
		return err
	}
	var unreadable error
	err = e.Run(ctx, string(j), input, func(output []byte) {
		var out Out
		unreadable = errors.Join(unreadable, json.Unmarshal(output, &out))
		if unreadable == nil {
			report(out)
		}
	})
	if err != nil {
		return err
	}
	return unreadable
}

// Handle has a server answer the job with run.
func (j Job[In, Out]) Handle(s *Server, run func(context.Context, In) (Out, error)) {
	j.HandleStream(s, func(ctx context.Context, in In, report func(Out)) error {
		out, err := run(ctx, in)
		if err == nil {
			report(out)
		}
		return err
	})
}

// HandleStream is like [Job.Handle] for a job that reports as it goes.
func (j Job[In, Out]) HandleStream(s *Server, run func(ctx context.Context, in In, report func(Out)) error) {
	s.handle(string(j), func(ctx context.Context, input []byte, output func([]byte)) error {
		var in In
		if err := json.Unmarshal(input, &in); err != nil {
			return err
		}
		return run(ctx, in, func(out Out) {
			data, err := json.Marshal(out)
			if err != nil {
				panic(err) // such as a NaN; the server reports it as the job's error
			}
			output(data)
		})
	})
}
