package wasm

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestSignedNumbersSurviveEncoding(t *testing.T) {
	for _, n := range []int64{0, 63, 64, -1, -64, -65, 1 << 32, math.MaxInt64, math.MinInt64} {
		r := reader{rest: appendSigned(nil, n)}
		if got := r.signed(); got != n || r.more() {
			t.Errorf("%d is read as %d, with % x left", n, got, r.rest)
		}
	}
}

func TestAProgramRunsAsBefore(t *testing.T) {
	run := func(name string, args ...string) string {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), name, args...)
		cmd.Env = []string{"GOOS=js", "GOARCH=wasm", "PATH=" + os.Getenv("PATH")}
		if name == "go" { // A wasm program has no room for a large environment.
			cmd.Env = append(os.Environ(), cmd.Env...)
		}
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s %s: %v\n%s", name, args, err, out)
		}
		return strings.TrimSpace(string(out))
	}
	file := filepath.Join(t.TempDir(), "stacks.wasm")
	runner := filepath.Join(run("go", "env", "GOROOT"), "lib", "wasm", "go_js_wasm_exec")
	run("go", "build", "-trimpath", "-o", file, "./testdata/stacks")
	want := run(runner, file)

	linked, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	shrunk, err := Shrink(linked)
	if err != nil {
		t.Fatal(err)
	}
	jump := []byte{opLocalSet, localPC, opBr}
	if before, after := bytes.Count(linked, jump), bytes.Count(shrunk, jump); after > before/2 {
		t.Errorf("%d of %d jumps still go through the table: Go's code has changed its shape", after, before)
	}
	if err := os.WriteFile(file, shrunk, 0o644); err != nil {
		t.Fatal(err)
	}
	if got := run(runner, file); got != want || !strings.Contains(want, "divide by zero at line 45") {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
