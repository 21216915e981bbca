package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestAProgramLosesItsLinesAndNothingElse(t *testing.T) {
	wasm := filepath.Join(t.TempDir(), "stacks.wasm")
	if _, err := goCommand(t.Context(), "build", "-trimpath", "-o", wasm, "./testdata/stacks"); err != nil {
		t.Fatal(err)
	}
	module, err := os.ReadFile(wasm)
	if err != nil {
		t.Fatal(err)
	}
	before := runInNode(t, module)
	if !strings.Contains(before, "sum: 25004999") || !strings.Contains(before, "main.inlined at quartet/") {
		t.Fatalf("as it was built, the program prints\n%s", before)
	}
	if module, err = editMemory(module, dropLines); err != nil {
		t.Fatal(err)
	}
	want := regexp.MustCompile(` at .*`).ReplaceAllString(before, " at ?:0")
	if got := runInNode(t, module); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestDropLinesRefusesWhatItDoesNotKnow(t *testing.T) {
	for name, memory := range map[string]string{
		"no table":        "\xf2" + tableMark[1:] + strings.Repeat("\x01", 100),
		"a cut header":    tableMark,
		"an empty header": tableMark + strings.Repeat("\x00", 100),
	} {
		if err := dropLines([]byte(memory)); !errors.Is(err, errTable) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func runInNode(t *testing.T, module []byte) string {
	t.Helper()
	goroot, err := goCommand(t.Context(), "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	wasm := filepath.Join(t.TempDir(), "program.wasm")
	if err := writeFile(wasm, module); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), filepath.Join(goroot, "lib", "wasm", "go_js_wasm_exec"), wasm)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH")} // Go's wasm takes at most 8 kB of environment.
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return string(out)
}
