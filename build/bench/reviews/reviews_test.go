package main

import (
	"io"
	"testing"
)

func TestNoGameBreaksARule(t *testing.T) {
	for _, c := range checkers {
		about := c.describe()
		t.Run(about.name, func(t *testing.T) {
			found := c.check(t, "test", about.games, io.Discard)
			if len(found.broken) > 0 {
				t.Error(found)
			}
		})
	}
}
