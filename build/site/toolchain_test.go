package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// pinAnotherGo moves to a module that is pinned to an older Go than any that
// runs this test, which Go itself would pass over. Nothing can be downloaded there.
func pinAnotherGo(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := writeFile("go.mod", []byte("module pinned\n\ngo 1.22.0\n\ntoolchain go1.22.1\n")); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOMODCACHE", t.TempDir())
	t.Setenv("GOPROXY", "off")
	t.Setenv("GOTOOLCHAIN", "local")
}

func TestMakeSaysWhenThePinnedGoCannotBeHad(t *testing.T) {
	makefile, err := filepath.Abs("../../Makefile")
	if err != nil {
		t.Fatal(err)
	}
	pinAnotherGo(t)
	for _, target := range []string{"build", "test-wasm", "lint"} {
		out, err := exec.CommandContext(t.Context(), "make", "-f", makefile, target).CombinedOutput()
		if want := "Quartet is built with go1.22.1, which is not installed and could not be fetched"; err == nil || !strings.Contains(string(out), want) {
			t.Errorf("make %s gives %v and\n%s\nwant a failure that says %q", target, err, out, want)
		}
	}
}

func TestANewerGoIsRefused(t *testing.T) {
	pinAnotherGo(t)
	err := build(t.Context(), "dist", "")
	if want := "set GOTOOLCHAIN=go1.22.1"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error that says %q", err, want)
	}
}
