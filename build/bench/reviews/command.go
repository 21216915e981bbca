package main

import (
	"context"
	"log"
	"testing"
)

// A command stands in for a test, as far as package apptest needs one. Any failure ends the program.
type command struct{ testing.TB }

func (command) Helper()                           {}
func (command) Context() context.Context          { return context.Background() }
func (command) Fatal(args ...any)                 { log.Fatal(args...) }
func (command) Fatalf(format string, args ...any) { log.Fatalf(format, args...) }
func (command) Errorf(format string, args ...any) { log.Fatalf(format, args...) }
