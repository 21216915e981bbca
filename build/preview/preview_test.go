package preview

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/andybalholm/brotli"
)

func testSite() fstest.MapFS {
	site := fstest.MapFS{"_headers": {Data: []byte("/*\n  # A: comment\n  X-All: a: b\n/assets/a.js\n  Cache-Control: immutable\n")}}
	for _, name := range []string{"index.html", "mines.html", "404.html", "assets/a.js"} {
		site[name] = &fstest.MapFile{Data: []byte(name)}
	}
	return site
}

func get(h http.Handler, target string, header http.Header) *httptest.ResponseRecorder {
	r := httptest.NewRequest(http.MethodGet, target, nil)
	r.Header = header
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func TestPaths(t *testing.T) {
	h := &Handler{site: testSite()}
	tests := []struct {
		target string
		status int
		want   string // the file, or where a redirect leads
	}{
		{"/", 200, "index.html"},
		{"/mines?a=1", 200, "mines.html"},
		{"/mines.html", 200, "mines.html"},
		{"/mines/?a=1", 301, "/mines?a=1"},
		{"/assets/a.js", 200, "assets/a.js"},
		{"/assets", 404, "404.html"},
		{"/nothing/", 404, "404.html"},
		{"/_headers", 404, "404.html"},
		{"/../preview.go", 404, "404.html"},
	}
	for _, test := range tests {
		w := get(h, test.target, nil)
		got := w.Body.String()
		if w.Code == http.StatusMovedPermanently {
			got = w.Header().Get("Location")
		}
		if w.Code != test.status || got != test.want {
			t.Errorf("%s gives %d %q, want %d %q", test.target, w.Code, got, test.status, test.want)
		}
	}
}

func TestHeaderRules(t *testing.T) {
	h := &Handler{site: testSite()}
	for target, want := range map[string]string{"/assets/a.js": "immutable", "/mines": "public, max-age=0, must-revalidate"} {
		header := get(h, target, nil).Header()
		if got := strings.Join(header.Values("Cache-Control"), " & "); got != want || header.Get("X-All") != "a: b" {
			t.Errorf("%s has the headers %v", target, header)
		}
	}
}

func TestCompression(t *testing.T) {
	h := &Handler{site: testSite()}
	for accepted, want := range map[string]string{"gzip, deflate, br": "br", "gzip, br;q=0": "gzip", "zstd": ""} {
		w := get(h, "/mines", http.Header{"Accept-Encoding": {accepted}})
		if got := w.Header().Get("Content-Encoding"); got != want {
			t.Fatalf("%q gets the encoding %q, want %q", accepted, got, want)
		}
		var (
			body io.Reader = w.Body
			err  error
		)
		switch want {
		case "br":
			body = brotli.NewReader(body)
		case "gzip":
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatal(err)
			}
		}
		if data, err := io.ReadAll(body); err != nil || string(data) != "mines.html" {
			t.Errorf("%q gets %q, %v", accepted, data, err)
		}
	}
}

func TestRevalidationSeesANewBuild(t *testing.T) {
	site := testSite()
	h := &Handler{site: site}
	known := http.Header{"If-None-Match": {get(h, "/", nil).Header().Get("ETag")}}
	if w := get(h, "/", known); w.Code != http.StatusNotModified {
		t.Errorf("an unchanged file gives %d, want 304", w.Code)
	}
	site["index.html"] = &fstest.MapFile{Data: []byte("new"), ModTime: time.Unix(1, 0)}
	if w := get(h, "/", known); w.Body.String() != "new" {
		t.Errorf("a changed file gives %d %q", w.Code, w.Body)
	}
}
