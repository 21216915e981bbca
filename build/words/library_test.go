package main

import (
	"archive/tar"
	"bytes"
	"crypto/sha256"
	"fmt"
	"os/exec"
	"testing"
	"testing/fstest"

	"quartet/app/games/word/lexicon"
)

// shell is a registry whose download is a shell script.
func shell(script string) registry {
	return registry{download: func(string, string) *exec.Cmd { return exec.Command("sh", "-c", script) }}
}

func TestFetch(t *testing.T) {
	sum := fmt.Sprintf("%x", sha256.Sum256([]byte("words")))
	cache := t.TempDir()
	for _, script := range []string{"printf words > a.tgz", "exit 1"} { // the second finds it in the cache
		if got, err := (pin{shell(script), sum}).fetch(cache, "@a/b", "1:2"); string(got) != "words" || err != nil {
			t.Errorf("%s: got %q, %v", script, got, err)
		}
	}
	for script, want := range map[string]string{
		"printf other > a.tgz": "not the pinned " + sum,
		"exit 1":               "cannot get version 1.0",
		"touch a b":            "left 2 files",
	} {
		_, err := pin{shell(script), sum}.fetch(t.TempDir(), "a", "1.0")
		wantError(t, err, want)
	}
}

func TestLibraryKeepsItsFirstError(t *testing.T) {
	var tarball bytes.Buffer
	w := tar.NewWriter(&tarball)
	if err := w.AddFS(fstest.MapFS{"usr/share/sv_SE.lm": {Data: []byte("ngram 1=3\n9 Anna\n1 anna\n7 hus\n4 ett hus\n")}}); err != nil {
		t.Fatal(err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	data := newLibrary(t.TempDir())
	data.tarballs["onboard-data"] = tarball.Bytes()

	written := data.written("sv_SE")
	if got := fmt.Sprint(written); got != "map[Anna:9 anna:1 hus:7]" || data.err != nil {
		t.Errorf("read %s, %v", got, data.err)
	}
	if !written.mostlyName("anna") || written.mostlyName("hus") {
		t.Error("anna is mostly a name, and hus is not")
	}
	data.written("xx_XX")
	data.file("unknown", "file")
	wantError(t, data.err, "onboard-data: has no file xx_XX.lm")
}

func TestEverySourceIsPinned(t *testing.T) {
	for _, s := range lexicon.Sources() {
		if len(pins[s.Name].sha256) != 2*sha256.Size {
			t.Errorf("%s has no checksum", s.Name)
		}
	}
	if len(pins) != len(lexicon.Sources()) {
		t.Errorf("%d sources are pinned, but %d are credited", len(pins), len(lexicon.Sources()))
	}
}
