package i18n

// These tests hold every texts folder under app/ against the Go source.
// A key is used if it stands there as a string, or begins with a string that
// ends in a dot and is joined to something; likewise for a game's name and an ending.

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const root = "../.."

// textFolders returns the folders that have a texts folder.
func textFolders(t *testing.T) (folders []string) {
	t.Helper()
	err := filepath.WalkDir(filepath.Join(root, "app"), func(name string, _ fs.DirEntry, err error) error {
		if filepath.Base(name) == "texts" {
			folders = append(folders, filepath.Dir(name))
		}
		return err
	})
	if err != nil || len(folders) == 0 {
		t.Fatalf("found no texts: %v", err)
	}
	return folders
}

func textsOf(language string, folders ...string) map[string]string {
	all := map[string]string{}
	for _, folder := range folders {
		data, _ := os.ReadFile(filepath.Join(folder, File(language))) // a missing file lacks every text
		maps.Insert(all, entries(string(data)))
	}
	return all
}

var placeholder = regexp.MustCompile(`\{[^}]*\}|[{}]`)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestEveryLanguageHasEveryTextWithItsPlaceholders(t *testing.T) {
	for _, folder := range textFolders(t) {
		english := textsOf(English, folder)
		for _, language := range Languages() {
			file := filepath.Join(folder, "texts", language+".txt")
			texts := textsOf(language, folder)
			for key, want := range english {
				if got := texts[key]; got == "" {
					t.Errorf("%s lacks %s", file, key)
				} else if !slices.Equal(placeholders(got), placeholders(want)) {
					t.Errorf("%s: %s has %v, want %v", file, key, placeholders(got), placeholders(want))
				}
			}
			for key := range texts {
				if english[key] == "" {
					t.Errorf("%s has %s, which English lacks", file, key)
				}
			}
			if n := countLines(t, file); n != len(texts) {
				t.Errorf("%s has %d lines but %d keys: a key stands twice, or a line has no =", file, n, len(texts))
			}
		}
	}
}

// countLines counts the lines that are neither blank nor comments.
func countLines(t *testing.T, file string) (n int) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Error(err)
	}
	for line := range strings.Lines(strings.TrimPrefix(string(data), "\ufeff")) {
		if strings.TrimSpace(line) != "" && !strings.HasPrefix(line, "#") {
			n++
		}
	}
	return n
}

// A use is a call of T or In with a key that is written out.
type use struct {
	place, key string
	names      []string // of the values given
}

// readSource returns every string in the program and its generator, and every use.
func readSource(t *testing.T) (literals map[string]bool, uses []use) {
	t.Helper()
	return readFiles(t, func(string) bool { return true })
}

// readFiles is like readSource for the files whose paths are wanted.
func readFiles(t *testing.T, wanted func(path string) bool) (literals map[string]bool, uses []use) {
	t.Helper()
	literals = map[string]bool{}
	files := token.NewFileSet()
	visit := func(node ast.Node) bool {
		if text, ok := literal(node); ok {
			literals[text] = true
		}
		if u, ok := useOf(node); ok {
			u.place = files.Position(node.Pos()).String()
			uses = append(uses, u)
		}
		return true
	}
	for _, dir := range []string{"app", "build/site"} {
		err := filepath.WalkDir(filepath.Join(root, dir), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || !wanted(path) {
				return err
			}
			file, err := parser.ParseFile(files, path, nil, 0)
			if err == nil {
				ast.Inspect(file, visit)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return literals, uses
}

func literal(node ast.Node) (string, bool) {
	if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		text, err := strconv.Unquote(lit.Value)
		return text, err == nil
	}
	return "", false
}

func useOf(node ast.Node) (u use, ok bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok || call.Ellipsis.IsValid() {
		return u, false
	}
	function, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || function.Sel.Name != "T" && function.Sel.Name != "In" {
		return u, false
	}
	args := call.Args
	if function.Sel.Name == "In" {
		args = args[1:]
	}
	if len(args) == 0 {
		return u, false
	}
	for i := 1; i < len(args); i += 2 {
		name, _ := literal(args[i])
		u.names = append(u.names, "{"+name+"}")
	}
	u.key, ok = literal(args[0])
	return u, ok
}

func TestEveryKeyInTheSourceHasItsTextAndValues(t *testing.T) {
	english := textsOf(English, textFolders(t)...)
	_, uses := readSource(t)
	for _, u := range uses {
		text := english[u.key]
		if one, other := english[u.key+".one"], english[u.key+".other"]; one != "" && other != "" {
			text = one + other + "{count}"
		}
		if text == "" {
			t.Errorf("%s: there is no text for %s", u.place, u.key)
		}
		for _, name := range placeholders(text) {
			if !slices.Contains(u.names, name) {
				t.Errorf("%s: %s needs %s", u.place, u.key, name)
			}
		}
	}
}

func TestEveryTextIsUsed(t *testing.T) {
	literals, _ := readSource(t)
	for _, key := range slices.Sorted(maps.Keys(textsOf(English, textFolders(t)...))) {
		key = strings.TrimSuffix(strings.TrimSuffix(key, ".one"), ".other")
		dot := strings.LastIndex(key, ".")
		if !literals[key] && !literals[key[:dot+1]] && (!literals[key[:dot]] || !literals[key[dot:]]) {
			t.Errorf("%s is not used", key)
		}
	}
}

// The page does not download the coaches' texts, so it would show the key of one.
func TestThePageUsesNoTextOfACoach(t *testing.T) {
	isCoachs := func(path string) bool { return strings.Contains(filepath.ToSlash(path)+"/", "/coach/") }
	literals, _ := readFiles(t, func(path string) bool { return !isCoachs(path) })
	folders := slices.DeleteFunc(textFolders(t), func(folder string) bool { return !isCoachs(folder) })
	for key := range textsOf("en", folders...) {
		for text := range literals {
			joined := strings.HasSuffix(text, ".") && strings.Count(text, ".") > 1 && strings.HasPrefix(key, text)
			if joined || text != "" && slices.Contains([]string{text, text + ".one", text + ".other"}, key) {
				t.Errorf("the page has %q, and %s is in a coach's folder", text, key)
			}
		}
	}
}
