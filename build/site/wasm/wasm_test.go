package wasm

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func run(t *testing.T, name string, args ...string) string {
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

// A program is a module, and a file that holds it.
type program struct {
	module []byte
	file   string
}

// buildStacks returns testdata/stacks as it is linked, and as it is rewritten.
func buildStacks(t *testing.T) (linked, shrunk program) {
	t.Helper()
	linked.file = filepath.Join(t.TempDir(), "linked.wasm")
	shrunk.file = filepath.Join(t.TempDir(), "shrunk.wasm")
	run(t, "go", "build", "-trimpath", "-o", linked.file, "./testdata/stacks")

	var err error
	linked.module, err = os.ReadFile(linked.file)
	if err != nil {
		t.Fatal(err)
	}
	shrunk.module, err = Shrink(linked.module)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(shrunk.file, shrunk.module, 0o644); err != nil {
		t.Fatal(err)
	}
	return linked, shrunk
}

func TestAProgramRunsAsBefore(t *testing.T) {
	linked, shrunk := buildStacks(t)
	jump := []byte{opLocalSet, localPC, opBr}
	if before, after := bytes.Count(linked.module, jump), bytes.Count(shrunk.module, jump); after > before/2 {
		t.Errorf("%d of %d jumps still go through the table: Go's code has changed its shape", after, before)
	}

	runner := filepath.Join(run(t, "go", "env", "GOROOT"), "lib", "wasm", "go_js_wasm_exec")
	got, want := run(t, runner, shrunk.file), run(t, runner, linked.file)
	if got != want || !strings.Contains(want, "divide by zero at line 45") {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// printMemoryHash is a script that instantiates a module, and hashes its memory.
const printMemoryHash = `
	const compiled = new WebAssembly.Module(fs.readFileSync(process.argv[1]));
	const {exports: {mem}} = new WebAssembly.Instance(compiled, {gojs: new Proxy({}, {get: () => () => {}})});
	console.log(require("crypto").createHash("sha256").update(new Uint8Array(mem.buffer)).digest("hex"));`

func TestAProgramStartsWithTheSameMemory(t *testing.T) {
	linked, shrunk := buildStacks(t)
	got, want := run(t, "node", "-e", printMemoryHash, shrunk.file), run(t, "node", "-e", printMemoryHash, linked.file)
	if got != want {
		t.Errorf("the memory's hash is %s, want %s", got, want)
	}
}

func TestOtherModulesAreRefused(t *testing.T) {
	linked, shrunk := buildStacks(t)
	for name, module := range map[string][]byte{
		"empty":     linked.module[:headerSize],
		"cut short": linked.module[:len(linked.module)/2],
		"rewritten": shrunk.module,
	} {
		if _, err := Shrink(module); !errors.Is(err, errLayout) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
