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
		{"app/features/paste/a.go", "quartet/app/features/paste/coach", true},
		{"app/features/review/a.go", "quartet/app/features/practice", true},
		{"app/features/daily/a.go", "quartet/app/stage", true},
		{"app/features/daily/a.go", "quartet/app/stats", true},
		{"app/features/a.go", "quartet/app/features/daily", true},
		{"app/session/a.go", "quartet/app/store", true},
		{"app/session/a.go", "quartet/app/link", true},
		{"app/store/a.go", "quartet/app/features/daily", true},
		{"app/stage/a.go", "quartet/app/features/review", true},
		{"app/stage/a.go", "quartet/app/store", true},
		{"app/saved/a.go", "quartet/app/engine", true},
		{"app/games/word/a.go", "quartet/app/shell", true},
		{"app/games/mines/a.go", "quartet/app/stats", true},
		{"app/newcomer/a.go", "quartet/app/saved", true},
		{"app/features/practice/a.go", "quartet/app/features/practice/exercise", false},
		{"app/features/daily/a.go", "quartet/app/features", false},
		{"app/games/word/a.go", "quartet/app/features/review", false},
		{"app/store/a_test.go", "quartet/app/apptest", false},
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
	case !isTest && within(file, "app") && within(local, "app") && !mayImport(file, local):
		return "the table of packages in app/README.md does not allow it"
	case !isLocal || gameOf(local) == "" || gameOf(local) == gameOf(file):
		return ""
	case gameOf(file) != "":
		return "no game imports another"
	case !isTest && !within(file, "app/catalog"):
		return "only the catalogue knows the games"
	}
	return ""
}

// basics know nothing of games, and any package but saved may import them.
var basics = []string{"address", "browser", "day", "event", "i18n", "limit", "task", "ui"}

// imports has what else each package of app/ may import. "feature" is any folder
// of features/, "features" is what those share, and "game" is any folder of games/.
var imports = map[string]string{
	"saved":    "day limit",
	"store":    "saved",
	"link":     "saved",
	"backup":   "saved store",
	"engine":   "",
	"session":  "saved engine",
	"stage":    "saved session",
	"console":  "saved link engine session",
	"features": "saved store link session",
	"feature":  "saved store link engine session features",
	"parts":    "saved session stage console features feature",
	"game":     "saved link engine session stage console features feature parts game",
	"stats":    "saved store features feature parts",
	"shell":    "saved store link backup engine session stage console features feature parts stats",
	"catalog":  "engine feature game shell",
	"worker":   "catalog",
	"apptest":  "saved store backup engine console shell catalog",
	"main":     "shell catalog",
}

// mayImport reports whether a file of app/ may import a package of app/.
func mayImport(file, imported string) bool {
	from, fromRole := placeOf(path.Dir(file))
	to, toRole := placeOf(imported)
	allowed, listed := imports[fromRole]
	isBasic := slices.Contains(basics, toRole)
	switch {
	case from == to:
		return true
	case slices.Contains(basics, fromRole):
		return isBasic
	}
	return listed && (isBasic && fromRole != "saved" || slices.Contains(strings.Fields(allowed), toRole))
}

// placeOf returns the folder that a package of app/ belongs to, and that folder's name in [imports].
func placeOf(pkg string) (folder, role string) {
	names := strings.Split(pkg, "/")
	switch {
	case len(names) == 1:
		return pkg, "main"
	case len(names) > 2 && (names[1] == "features" || names[1] == "games"):
		return path.Join(names[:3]...), strings.TrimSuffix(names[1], "s")
	}
	return path.Join(names[:2]...), names[1]
}

// isEngine reports whether a package or file of app/ belongs to the engine's wasm alone.
func isEngine(name string) bool {
	return within(name, "app/worker") || within(name, "app/catalog/coaches") || slices.Contains(strings.Split(name, "/"), "coach") && within(name, "app")
}

func isBrowserless(file string) bool {
	dirs := []string{
		"app/saved", "app/task", "app/session", "app/store", "app/backup", "app/link", "app/engine",
		"app/features/free", "app/features/practice/exercise", "app/games/" + gameOf(file) + "/model",
	}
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
