package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"quartet/build/site/wasm"
)

func TestTheRewrittenProgramIsRunAndItsStatusKept(t *testing.T) {
	dir := t.TempDir()
	program, given := filepath.Join(dir, "stacks.wasm"), filepath.Join(dir, "given.wasm")
	build := exec.CommandContext(t.Context(), "go", "build", "-o", program, "../testdata/stacks")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	// In place of Node.js, a script copies the program to where its first argument says, and fails.
	if err := os.WriteFile(filepath.Join(dir, "go_js_wasm_exec"), []byte("#!/bin/sh\ncp \"$1\" \"$2\"\nexit 3\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))

	err := run(program, []string{given})
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 3 {
		t.Errorf("got %v, want the program's status, 3", err)
	}
	want, err := wasm.Shrink(readFile(t, program))
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(readFile(t, given), want) {
		t.Error("what was run is not the rewritten program")
	}
}

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
