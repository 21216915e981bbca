package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"quartet/build/site/wasm"
)

// notInlined are the packages that are compiled for size, which takes a
// twentieth off the download. The runtime and the rules, where the coaches
// spend their time, are compiled for speed.
var notInlined = []string{"quartet/app/...", goApp + "/...", "compress/...", "encoding/json", "fmt", "net/...", "reflect", "time"}

// programs has the package of each wasm, by the asset's name.
var programs = map[string]string{"app.wasm": "./app", "engine.wasm": "./app/worker"}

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
	for name, pkg := range programs {
		module, err := compile(ctx, pkg, overlay, filepath.Join(work, name))
		if err != nil {
			return err
		}
		s.addAsset(name, module)
	}
	goroot, err := goCommand(ctx, "env", "GOROOT")
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	s.addAsset("wasm_exec.js", runtime)
	return err
}

// compile builds a package into the file out, and returns the module.
func compile(ctx context.Context, pkg, overlay, out string) ([]byte, error) {
	args := []string{"build", "-overlay", overlay, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", out}
	for _, pattern := range notInlined {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := goCommand(ctx, append(args, pkg)...); err != nil {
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
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
