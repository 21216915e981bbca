// Package layout tests the shape of the source tree: its top level, and which
// way its imports point.
package layout

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var tree = os.DirFS("../..")

func TestTopLevel(t *testing.T) {
	entries, err := fs.ReadDir(tree, ".")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, entry := range entries {
		if name := entry.Name(); name[0] != '.' && name != "dist" && name != "quartet.tar.gz" {
			got = append(got, name)
		}
	}
	want := []string{"Makefile", "README.md", "app", "build", "go.mod", "go.sum", "netlify.toml", "public", "rules"}
	if !slices.Equal(got, want) {
		t.Errorf("the top level holds %q, want %q", got, want)
	}
	for _, folder := range []string{"app", "build", "public", "rules"} {
		if _, err := fs.Stat(tree, folder+"/README.md"); err != nil {
			t.Errorf("each folder has its part of the manual: %v", err)
		}
	}
}

// TestImports reads the files themselves, so that no build tag hides one.
func TestImports(t *testing.T) {
	for _, top := range []string{"app", "rules"} {
		err := fs.WalkDir(tree, top, func(file string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(file) != ".go" {
				return err
			}
			source, err := fs.ReadFile(tree, file)
			if err != nil {
				return err
			}
			parsed, err := parser.ParseFile(token.NewFileSet(), file, source, parser.ImportsOnly)
			if err != nil {
				return err
			}
			for _, spec := range parsed.Imports {
				imported, _ := strconv.Unquote(spec.Path.Value)
				if rule := brokenRule(file, imported); rule != "" {
					t.Errorf("%s imports %s, but %s", file, imported, rule)
				}
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}

func TestBrokenRule(t *testing.T) {
	for _, test := range []struct {
		file, imported string
		broken         bool
	}{
		{"rules/word/a.go", "quartet/app/store", true},
		{"rules/word/a.go", "time", true},
		{"rules/word/a.go", "math/rand/v2", true},
		{"rules/word/a.go", "golang.org/x/text", true},
		{"rules/word/a.go", "quartet/rules/mines", true},
		{"rules/game/a.go", "quartet/rules/mines", true},
		{"app/shell/a.go", "quartet/build/drive", true},
		{"app/shell/a.go", "quartet/app/games/rps", true},
		{"app/games/word/a.go", "quartet/rules/rps/predict", true},
		{"app/games/word/a_test.go", "quartet/app/games/rps", true},
		{"app/session/a.go", "quartet/app/browser", true},
		{"app/games/word/model/a.go", "github.com/maxence-charriere/go-app/v10/pkg/app", true},
		{"app/games/word/a.go", "quartet/app/games/word/coach", true},
		{"app/shell/a.go", "quartet/app/catalog/coaches", true},
		{"app/catalog/coaches/a.go", "quartet/app/games/word/coach", false},
		{"rules/word/a_test.go", "os", false},
		{"rules/word/solver/a.go", "quartet/rules/word", false},
		{"app/games/word/a.go", "quartet/rules/game", false},
		{"app/catalog/a.go", "quartet/app/games/rps", false},
	} {
		if rule := brokenRule(test.file, test.imported); (rule != "") != test.broken {
			t.Errorf("%s importing %s breaks %q", test.file, test.imported, rule)
		}
	}
}

// impure are the parts of the standard library that reach a clock, the system or chance.
var impure = []string{"crypto/rand", "log", "math/rand", "net", "os", "runtime", "sync", "syscall", "time", "unsafe"}

// brokenRule returns the rule that forbids a file of app/ or rules/ an import, or "".
func brokenRule(file, imported string) string {
	local, isLocal := strings.CutPrefix(imported, "quartet/")
	isRules, isTest := within(file, "rules"), strings.HasSuffix(file, "_test.go")
	switch {
	case isLocal && (within(local, "build") || isRules && within(local, "app")):
		return "imports point from build to app to rules"
	case isRules && !isLocal && strings.Contains(strings.Split(imported, "/")[0], "."):
		return "rules use the standard library alone"
	case isRules && !isTest && slices.ContainsFunc(impure, func(dir string) bool { return within(imported, dir) }):
		return "rules are pure"
	case !isTest && isBrowserless(file) && (strings.Contains(imported, "go-app") || local == "app/browser" || local == "app/ui"):
		return "sessions, the store, models and the engine have no browser in them"
	case !isTest && isLocal && isEngine(local) && !isEngine(file) && !within(file, "app/apptest"):
		return "the page links no coach"
	case !isLocal || gameOf(local) == "" || gameOf(local) == gameOf(file):
		return ""
	case gameOf(file) != "":
		return "no game imports another"
	case !isTest && !within(file, "app/catalog"):
		return "only the catalogue knows the games"
	}
	return ""
}

// isEngine reports whether a package or file of app/ belongs to the engine's wasm alone.
func isEngine(name string) bool {
	return within(name, "app/worker") || within(name, "app/catalog/coaches") || within(name, "app/games/"+gameOf(name)+"/coach")
}

func isBrowserless(file string) bool {
	dirs := []string{"app/session", "app/store", "app/engine", "app/features/practice/exercise", "app/games/" + gameOf(file) + "/model"}
	return isEngine(file) || slices.ContainsFunc(dirs, func(dir string) bool { return within(file, dir) })
}

func within(name, dir string) bool {
	return name == dir || strings.HasPrefix(name, dir+"/")
}

// gameOf returns the game that a package or file belongs to, or "".
func gameOf(name string) string {
	for _, parent := range []string{"app/games/", "rules/"} {
		if rest, ok := strings.CutPrefix(name, parent); ok && !within(name, "rules/game") {
			if game, _, _ := strings.Cut(rest, "/"); path.Ext(game) == "" {
				return game
			}
		}
	}
	return ""
}
