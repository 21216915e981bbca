// Package standin lets a benchmark run the site through package apptest, outside any test.
package standin

import (
	"context"
	"log"
	"testing"
)

// A Test stands in for a test, as far as package apptest needs one. Any failure ends the program.
type Test struct{ testing.TB }

func (Test) Helper()                           {}
func (Test) Context() context.Context          { return context.Background() }
func (Test) Fatal(args ...any)                 { log.Fatal(args...) }
func (Test) Fatalf(format string, args ...any) { log.Fatalf(format, args...) }
func (Test) Errorf(format string, args ...any) { log.Fatalf(format, args...) }
