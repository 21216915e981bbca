package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// notInlined are the packages that are compiled for size, which takes a
// twentieth off the download. The runtime and the rules, where the coaches
// spend their time, are compiled for speed.
var notInlined = []string{"quartet/app/...", goApp + "/...", "compress/...", "encoding/json", "fmt", "net/...", "reflect", "time"}

// addProgram compiles ./app to WebAssembly, and adds it with the script that
// the same Go release needs to run it. editLines is dropLines or keepLines.
func (s *site) addProgram(ctx context.Context, editLines func(memory []byte) error) error {
	work, err := os.MkdirTemp("", "quartet-wasm-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)

	overlay, err := writeOverlay(ctx, work)
	if err != nil {
		return err
	}
	wasm := filepath.Join(work, "app.wasm")
	args := []string{"build", "-overlay", overlay, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", wasm}
	for _, pattern := range notInlined {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := goCommand(ctx, append(args, "./app")...); err != nil {
		return err
	}
	goroot, err := goCommand(ctx, "env", "GOROOT")
	if err != nil {
		return err
	}
	module, err := os.ReadFile(wasm)
	if err == nil {
		module, err = editMemory(module, editLines)
	}
	if err != nil {
		return err
	}
	s.addAsset("app.wasm", module)

	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	s.addAsset("wasm_exec.js", runtime)
	return err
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
