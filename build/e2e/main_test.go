// Package e2e tests the built site as players meet it, in Chromium.
//
// Tests run in parallel, but for those that time a gesture or a download, or use the clipboard, which all tabs share.
package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"quartet/build/drive"
)

func TestMain(m *testing.M) {
	// A test often waits for a timer or an animation, so more run at once than there are processors.
	_ = flag.Set("test.parallel", strconv.Itoa(runtime.GOMAXPROCS(0)+2))

	// Filling the offline cache would be a third of a short test's work, so the tests that need it ask for [drive.OfflineCopy].
	drive.Main(m, drive.NoOfflineCopy)
}

// pagePaths are the pages of the site.
var pagePaths = []string{"/", "/rps", "/word", "/mines", "/2048", "/practice", "/friends", "/stats", "/settings", "/paste", "/devices", "/credits", "/404"}

// readTree returns the files under dir, by their paths with a leading slash.
func readTree(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := filepath.WalkDir(dir, func(name string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		files[filepath.ToSlash(strings.TrimPrefix(name, filepath.Clean(dir)))] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// copySources returns a folder with a copy of all that the build reads.
func copySources(t *testing.T) string {
	t.Helper()
	root, copied := drive.Root(t), t.TempDir()
	for _, dir := range []string{"app", "rules", "public", "build/site"} {
		if err := os.CopyFS(filepath.Join(copied, dir), os.DirFS(filepath.Join(root, dir))); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			t.Fatal(err)
		}
		appendFile(t, filepath.Join(copied, name), string(data))
	}
	return copied
}

func appendFile(t *testing.T, name, text string) {
	t.Helper()
	old, _ := os.ReadFile(name) // A missing file counts as empty.
	if err := os.WriteFile(name, append(old, text...), 0o644); err != nil {
		t.Fatal(err)
	}
}

// playSome2048 plays a few moves, and returns the state that they lead to as JSON.
func playSome2048(p *drive.Page) string {
	p.Do(`await quartet.twenty48.start({seed: "kept"});
		for (const move of ["left", "up", "right", "down"]) await quartet.twenty48.move(move)`)
	return stateOf2048(p)
}

func stateOf2048(p *drive.Page) string {
	return drive.Eval[string](p, `quartet.twenty48.state().then((s) => JSON.stringify([s.moves, s.score, s.grid]))`)
}

// clickInMenu opens a game's menu and clicks one of its items.
func clickInMenu(p *drive.Page, item string) {
	p.Click("#menu")
	p.Click(item)
}
