package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"quartet/app/catalog"
	"quartet/app/shell"
)

func TestMinify(t *testing.T) {
	got, err := minify("a.css", esbuild.LoaderCSS, []byte("/* gone */\na {\n  --empty: ;\n  content: \"/* kept */\";\n}"))
	if want := "a{--empty: ;content:\"/* kept */\"}\n"; string(got) != want || err != nil {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
	if _, err := minify("broken.js", esbuild.LoaderJS, []byte("let = = 1")); err == nil || !strings.Contains(err.Error(), "broken.js") {
		t.Errorf("got %v, want an error that names the script", err)
	}
}

func TestLowerLightDark(t *testing.T) {
	got := lowerLightDark("a { color: light-dark(rgb(0, 0, 0), #fff); border: 1px solid var(--b, light-dark(red, var(--c))) }")
	want := "a { color: var(--if-light, rgb(0, 0, 0)) var(--if-dark, #fff); " +
		"border: 1px solid var(--b, var(--if-light, red) var(--if-dark, var(--c))) }"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPatchesFailWhenGoAppChanges(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"http.go", "wasm.go", "crypto.go", "engine.go"} {
		if err := writeFile(filepath.Join(dir, name), []byte("package app")); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := applyPatches(dir); err == nil || !strings.Contains(err.Error(), `engine.go holds "\"reflect\"" 0 times`) {
		t.Errorf("got %v, want an error that names the patch", err)
	}
}

func TestWriteReplacesABuildAndNothingElse(t *testing.T) {
	out := filepath.Join(t.TempDir(), "dist")
	for _, page := range []string{"/old.html", "/new.html"} {
		s := &site{files: map[string][]byte{"/_headers": nil, "/sw.js": nil, page: nil}}
		if err := s.write(out); err != nil {
			t.Fatal(err)
		}
	}
	if pages, _ := filepath.Glob(filepath.Join(out, "*.html")); len(pages) != 1 || filepath.Base(pages[0]) != "new.html" {
		t.Errorf("the folder holds %q, want the new page alone", pages)
	}
	if err := newSite().write(filepath.Dir(out)); err == nil {
		t.Error("a folder with other content was replaced")
	}
	if _, err := os.Stat(out); err != nil {
		t.Error(err)
	}
}

func TestURLsAreAbsoluteOnlyWhenTheOriginIsKnown(t *testing.T) {
	t.Chdir("../..")
	for _, origin := range []string{"", "https://quartet.example"} {
		s := newSite()
		for _, name := range []string{"outdated.js", "boot.js", "style.css", "wasm_exec.js", "icons/logo.svg", "icons/apple-touch.png", "pictures/mines.png"} {
			s.addAsset(name, nil)
		}
		if err := s.addPages(shell.Pages(catalog.Games(nil)), origin); err != nil {
			t.Fatal(err)
		}
		page := string(s.files["/mines.html"])
		if want := `"og:image" content="` + origin + s.assets["pictures/mines.png"]; !strings.Contains(page, want) {
			t.Errorf("with the origin %q the page lacks %s", origin, want)
		}
		if strings.Contains(page, `"canonical" href="`+origin+`/mines"`) != (origin != "") {
			t.Errorf("with the origin %q the canonical link is wrong", origin)
		}
	}
}

// WhatsApp shows no preview whose picture is larger.
func TestPreviewsStayUnder300kB(t *testing.T) {
	pictures, _ := filepath.Glob("../../public/pictures/*.png")
	if len(pictures) == 0 {
		t.Fatal("there are no pictures")
	}
	for _, name := range pictures {
		if picture, err := os.ReadFile(name); err != nil || len(picture) >= 300_000 {
			t.Errorf("%s has %d bytes, and the error %v", name, len(picture), err)
		}
	}
}
