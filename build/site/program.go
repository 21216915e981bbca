package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"quartet/build/site/wasm"
)

// A program is a wasm of the site.
type program struct {
	asset, pkg string
	flags, env []string // for go build
}

// forSize has the compiler leave out three ways of buying speed with size: inlining, which alone
// is a tenth of the download, deferred calls written out in place, and slices that begin on the stack.
// It also lets the linker drop even a small map that nothing uses.
const forSize = "-l -d=noopendefer,variablemakehash=qn,wrapglobalmapctl=2"

// The page is compiled for size, and with the smaller of Go's two garbage collectors. The engine
// is compiled for speed, and so are the page's rules of 2048, which replay the longest games.
var programs = []program{
	{
		asset: "app.wasm",
		pkg:   "./app",
		flags: []string{
			"-gcflags=all=" + forSize,
			"-gcflags=quartet/rules/game=", "-gcflags=quartet/rules/twenty48=",
		},
		env: []string{"GOEXPERIMENT=nogreenteagc"},
	},
	{asset: "engine.wasm", pkg: "./app/worker"},
}

// addPrograms compiles the page and the engine to WebAssembly, and adds them
// with the script that the same Go release needs to run them.
func (s *site) addPrograms(ctx context.Context) error {
	work, err := os.MkdirTemp("", "quartet-wasm-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)

	overlay, err := writeOverlay(ctx, work)
	if err != nil {
		return err
	}
	for _, p := range programs {
		module, err := p.compile(ctx, overlay, filepath.Join(work, p.asset))
		if err != nil {
			return err
		}
		s.addAsset(p.asset, module)
	}
	goroot, err := goCommand(ctx, "env", "GOROOT")
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	copyright, code, _ := bytes.Cut(runtime, []byte("\n\n"))
	code, err = minify("wasm_exec.js", esbuild.LoaderJS, code)
	s.addAsset("wasm_exec.js", fmt.Appendf(nil, "%s\n%s", copyright, code))
	return err
}

// compile builds the program into the file out, and returns the module.
func (p program) compile(ctx context.Context, overlay, out string) ([]byte, error) {
	build := []string{"build", "-overlay", overlay, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", out}
	if _, err := goCommandWith(ctx, p.env, slices.Concat(build, p.flags, []string{p.pkg})...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return wasm.Shrink(module)
}

// goCommand runs the go command for the browser's target and returns its output.
func goCommand(ctx context.Context, args ...string) (string, error) {
	return goCommandWith(ctx, nil, args...)
}

// goCommandWith is like goCommand, with more variables in its environment.
func goCommandWith(ctx context.Context, env []string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = slices.Concat(os.Environ(), env, []string{"GOOS=js", "GOARCH=wasm"})
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
