package drive

import (
	"archive/zip"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
)

// Release returns the folder of the site as it was at a commit, which callers
// must not change. It is built from the history once, and kept under .tools.
func Release(t T, commit string) string {
	t.Helper()
	dist := filepath.Join(Root(t), ".tools", "releases", commit)
	if _, err := os.Stat(dist); err != nil {
		must(t, build(sourcesAt(t, commit), dist)) // The folder appears whole or not at all.
	}
	return dist
}

// sourcesAt returns a folder with the files of a commit.
func sourcesAt(t T, commit string) string {
	t.Helper()
	var complaint bytes.Buffer
	git := exec.Command("git", "archive", "--format=zip", commit)
	git.Dir, git.Stderr = Root(t), &complaint
	archive, err := git.Output()
	if err != nil {
		t.Fatalf("the release %s is built from git's history: in a shallow clone, run `git fetch --unshallow`\n%v: %s", commit, err, &complaint)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	must(t, err)
	dir, err := tempDir(t)
	must(t, err)
	must(t, os.CopyFS(dir, files))
	return dir
}
