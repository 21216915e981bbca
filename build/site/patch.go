package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// A patch replaces text that occurs exactly once in a file of go-app's pkg/app.
type patch struct{ file, old, new string }

// The patches are for the page's wasm alone. Everything else, the prerendering
// and the linters included, sees go-app as it is published.

// schedulingPatches change when go-app draws: a change is
// drawn within the event that caused it. Left to go-app's timer it would miss a
// frame, as browsers put timers off after input until they have painted.
var schedulingPatches = []patch{
	{"engine.go", `"reflect"`, `"reflect"; "runtime"`},
	{"engine.go", "if currentFrameDuration != activeFrameDuration {", "if false {"}, // so no timer need be set
	{"engine.go", "\t\t\tdispatch()\n\n\t\tcase <-frames.C:", `
		dispatch()
		if runtime.Gosched(); len(e.dispatches) == 0 { e.processFrame() }
		case <-frames.C:`},
}

// translationPatches let go-app draw on after a browser's translator has
// replaced its text nodes. Before it changes or removes a node that has been
// taken from its parent, it gives that parent its own children back.
var translationPatches = []patch{
	{"node.go", "v.JSValue().setNodeValue(v.value)", "reattach(v); v.JSValue().setNodeValue(v.value)"},
	{"node.go", "v.JSValue().replaceChild(newChild, child)", "reattach(child); v.JSValue().replaceChild(newChild, child)"},
	{"node.go", "v.JSValue().removeChild(child)", "reattach(child); v.JSValue().removeChild(child)"},
	{"node.go", "parent.JSValue().replaceChild(newRoot, root)", "reattach(root); parent.JSValue().replaceChild(newRoot, root)"},
	{"node.go", "parent.JSValue().replaceChild(newMount, v)", "reattach(v); parent.JSValue().replaceChild(newMount, v)"},
	{"node.go", "func (m nodeManager) updateText(", `func reattach(node UI) {
		for above := node.parent(); above != nil; above = above.parent() {
			parent, isHTML := above.(HTML)
			if !isHTML { continue }
			if node.JSValue().Get("parentNode").Equal(parent.JSValue()) { return }
			var children []any
			for _, child := range parent.body() {
				if child != nil { children = append(children, child.JSValue()) }
			}
			parent.JSValue().Call("replaceChildren", children...)
			return
		}
	}

	func (m nodeManager) updateText(`},
}

// ownershipPatches keep go-app's hands off what Quartet looks after itself.
var ownershipPatches = []patch{
	// Its listeners for links and the history would fight ours.
	{"engine.go", "\tengine.initBrowser()\n", ""},

	// Each start would parse all of localStorage in search of go-app's own states.
	{"engine.go", "e.states.CleanupExpiredPersistedStates(e.baseContext())", ""},
}

// importPatches drop the imports that only a server can afford: importing a
// package links all that its initialisation reaches, used or not.
// .golangci.yml forbids the calls that need them.
var importPatches = []patch{
	{"resource.go", `"net/http"`, ""},
	{"resource.go", "Handler:   http.FileServer(http.Dir(directory)),", ""},
	{"resource.go", "\thttp.Handler\n", ""},
	{"route.go", `"regexp"`, ""},
	{"route.go", "regexp.MustCompile(pattern)", `leftOut[matcher]("RouteWithRegexp")`},
	{"route.go", "*regexp.Regexp", "matcher"},
	{"context.go", `"github.com/google/uuid"`, ""},
	{"context.go", "uuid.NewString()", `leftOut[string]("DeviceID")`},
	{"state.go", `"github.com/google/uuid"`, ""},
	{"state.go", "uuid.NewString()", `leftOut[string]("Broadcast")`},
}

// replacements stand in for whole files: the server half, and encryption.
var replacements = map[string]string{
	"http.go": "package app",
	"wasm.go": "package app",
	"crypto.go": `package app

type matcher interface{ MatchString(string) bool }

func encrypt(string, []byte) ([]byte, error) { return nil, leftOut[error]("Encrypt") }
func decrypt(string, []byte) ([]byte, error) { return nil, leftOut[error]("Decrypt") }

func leftOut[T any](feature string) T {
	panic("go-app's " + feature + " is left out of this build: see build/site/patch.go")
}`,
}

// applyPatches returns the changed files of the package in dir, by base name.
func applyPatches(dir string) (map[string]string, error) {
	changed := map[string]string{}
	for file, source := range replacements {
		if _, err := os.Stat(filepath.Join(dir, file)); err != nil {
			return nil, fmt.Errorf("go-app has changed, so build/site/patch.go must too: %w", err)
		}
		changed[file] = source
	}
	for _, p := range slices.Concat(schedulingPatches, translationPatches, ownershipPatches, importPatches) {
		source, ok := changed[p.file]
		if !ok {
			data, err := os.ReadFile(filepath.Join(dir, p.file))
			if err != nil {
				return nil, err
			}
			source = string(data)
		}
		if n := strings.Count(source, p.old); n != 1 {
			return nil, fmt.Errorf("go-app has changed, so build/site/patch.go must too: %s holds %q %d times", p.file, p.old, n)
		}
		changed[p.file] = strings.Replace(source, p.old, p.new, 1)
	}
	return changed, nil
}

// writeOverlay writes into work a build overlay that patches go-app, and
// returns its name. Go allows no overlay inside the module cache, so go.mod is
// overlaid too, and points go-app at a folder that exists only in the overlay.
func writeOverlay(ctx context.Context, work string) (string, error) {
	const standIn = "./.go-app"

	if _, err := goCommand(ctx, "mod", "download", goApp); err != nil {
		return "", err
	}
	module, err := goCommand(ctx, "list", "-m", "-f", "{{.Dir}}", goApp)
	if err != nil {
		return "", err
	}
	changed, err := applyPatches(filepath.Join(module, "pkg", "app"))
	if err != nil {
		return "", err
	}
	goMod, err := os.ReadFile("go.mod")
	if err != nil {
		return "", err
	}

	stock, err := fs.Glob(os.DirFS(module), "pkg/*/*.go")
	if err != nil {
		return "", err
	}
	replace := map[string]string{}
	for _, name := range append(stock, "go.mod") {
		replace[filepath.Join(standIn, name)] = filepath.Join(module, name)
	}
	written := map[string]string{"go.mod": fmt.Sprintf("%s\nreplace %s => %s\n", goMod, goApp, standIn)}
	for file, source := range changed {
		written[filepath.Join(standIn, "pkg", "app", file)] = source
	}
	for name, source := range written {
		replace[name] = filepath.Join(work, name)
		if err := writeFile(replace[name], []byte(source)); err != nil {
			return "", err
		}
	}

	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	name := filepath.Join(work, "overlay.json")
	return name, writeFile(name, overlay)
}
