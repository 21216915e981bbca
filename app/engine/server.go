package engine

import (
	"context"
	"errors"
	"fmt"
)

// A Server holds the code that answers jobs. The zero value answers none.
type Server struct {
	handlers map[string]handler
	memos    []memo // newest first
}

type handler func(ctx context.Context, input []byte, output func([]byte)) error

func (s *Server) handle(job string, h handler) {
	if s.handlers == nil {
		s.handlers = map[string]handler{}
	}
	s.handlers[job] = h
}

// Run implements [Engine]. A job that panics ends with an error.
func (s *Server) Run(ctx context.Context, job string, input []byte, output func([]byte)) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the coach failed: %v", fault)
		}
	}()
	if s.handlers[job] == nil {
		return errors.New("the engine has no job named " + job)
	}
	err = s.handlers[job](ctx, input, output)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

// Ready implements [Engine].
func (s *Server) Ready() bool { return true }
