// Package standin lets a benchmark run the site through package apptest, outside any test.
package standin

import (
	"context"
	"log"
	"testing"
)

// A Test stands in for a test, as far as package apptest needs one. Any failure ends the program.
type Test struct{ testing.TB }

// Helper does nothing.
func (Test) Helper() {}

// Context never ends.
func (Test) Context() context.Context { return context.Background() }

// Fatal ends the program.
func (Test) Fatal(args ...any) { log.Fatal(args...) }

// Fatalf ends the program.
func (Test) Fatalf(format string, args ...any) { log.Fatalf(format, args...) }

// Errorf ends the program too.
func (Test) Errorf(format string, args ...any) { log.Fatalf(format, args...) }
