package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
)

var toolchainLine = regexp.MustCompile(`(?m)^toolchain (\S+)`)

// checkToolchain refuses any Go release but the one that go.mod names. Go takes
// that line for a minimum, but the rewriter depends on how one compiler lays out functions.
func checkToolchain(ctx context.Context) error {
	goMod, err := os.ReadFile("go.mod")
	if err != nil {
		return err
	}
	line := toolchainLine.FindSubmatch(goMod)
	if line == nil {
		return errors.New("go.mod has no toolchain line to name the Go release that build/site/wasm is tested with")
	}
	pinned := string(line[1])
	running, err := goCommand(ctx, "env", "GOVERSION")
	if err != nil {
		return err
	}
	if running != pinned {
		return fmt.Errorf("this is %s, but Quartet is built with %s: use make, or set GOTOOLCHAIN=%[2]s", running, pinned)
	}
	return nil
}
