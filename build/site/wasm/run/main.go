// Command run rewrites a wasm program as the site's are rewritten, and runs it
// under Node.js. It is for the -exec flag of go test and go run, and needs
// Go's lib/wasm on PATH.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"quartet/build/site/wasm"
)

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: run program.wasm [arguments]")
		os.Exit(2)
	}
	err := run(os.Args[1], os.Args[2:])
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		os.Exit(exit.ExitCode())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "run:", err)
		os.Exit(1)
	}
}

// run runs a rewritten copy of a program, since the program may be Go's cached one.
func run(program string, args []string) error {
	linked, err := os.ReadFile(program)
	if err != nil {
		return err
	}
	shrunk, err := wasm.Shrink(linked)
	if err != nil {
		return err
	}

	work, err := os.MkdirTemp("", "quartet-run-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	rewritten := filepath.Join(work, filepath.Base(program))
	if err := os.WriteFile(rewritten, shrunk, 0o644); err != nil {
		return err
	}

	cmd := exec.Command("go_js_wasm_exec", append([]string{rewritten}, args...)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	return cmd.Run()
}
