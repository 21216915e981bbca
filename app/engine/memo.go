package engine

import (
	"context"
	"slices"

	"quartet/app/i18n"
)

// memoBytes bounds what a server remembers of reviews.
const memoBytes = 8 << 20

// A memo is a job that has been done, with its outputs.
type memo struct {
	request string // the job, the language and the input
	outputs [][]byte
	size    int
}

// remember has a job done only once for each input, while its outputs are among the latest.
// So the review of a game shows what its assessment found, at once.
func (s *Server) remember(job string) {
	run := s.handlers[job]
	s.handle(job, func(ctx context.Context, input []byte, output func([]byte)) error {
		language := i18n.Current()
		m := memo{request: job + " " + language + " " + string(input), size: len(input)}
		if i := slices.IndexFunc(s.memos, func(old memo) bool { return old.request == m.request }); i >= 0 {
			for _, data := range s.memos[i].outputs {
				output(data)
			}
			return nil
		}

		err := run(ctx, input, func(data []byte) {
			m.size += len(data)
			if m.size <= memoBytes {
				m.outputs = append(m.outputs, data)
			}
			output(data)
		})
		if err == nil && ctx.Err() == nil && language == i18n.Current() && m.size <= memoBytes {
			s.keep(m)
		}
		return err
	})
}

// keep adds a memo, and drops the oldest to make room.
func (s *Server) keep(m memo) {
	s.memos = slices.Insert(s.memos, 0, m)
	size := 0
	for i, kept := range s.memos {
		size += kept.size
		if size > memoBytes {
			s.memos = slices.Delete(s.memos, i, len(s.memos))
			return
		}
	}
}
