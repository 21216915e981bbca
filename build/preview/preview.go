// Package preview serves a built site as Netlify does: flat pages under clean
// URLs, the rules in _headers, 404.html, revalidation and compression.
package preview

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"mime"
	"net/http"
	"net/url"
	"os"
	"path"
	"strconv"
	"strings"
)

// A Handler serves one folder. It notices when a new build replaces the files.
type Handler struct {
	site   fs.FS
	bodies bodyCache
}

// New returns a handler for the site in dir.
func New(dir string) *Handler {
	return &Handler{site: os.DirFS(dir)}
}

// ServeHTTP implements [http.Handler].
func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "this site is static", http.StatusMethodNotAllowed)
		return
	}
	clean := path.Clean("/" + r.URL.Path)
	name, found := h.find(clean)
	if found && clean != r.URL.Path {
		target := url.URL{Path: clean, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, target.String(), http.StatusMovedPermanently)
		return
	}
	status := http.StatusOK
	if !found {
		name, status = "404.html", http.StatusNotFound
	}
	if err := h.serveFile(w, r, name, status); err != nil {
		http.Error(w, fmt.Sprintf("the folder holds no complete build: %v", err), http.StatusInternalServerError)
	}
}

// find returns the file that answers a clean URL path.
func (h *Handler) find(urlPath string) (string, bool) {
	name := strings.TrimPrefix(urlPath, "/")
	for _, candidate := range []string{name, name + ".html", path.Join(name, "index.html")} {
		if info, err := fs.Stat(h.site, candidate); err == nil && !info.IsDir() && candidate != headersFile {
			return candidate, true
		}
	}
	return "", false
}

func (h *Handler) serveFile(w http.ResponseWriter, r *http.Request, name string, status int) error {
	rules, err := fs.ReadFile(h.site, headersFile)
	if err != nil {
		return err
	}
	encoding := chooseEncoding(name, r.Header.Get("Accept-Encoding"))
	body, err := h.bodies.load(h.site, name, encoding)
	if err != nil {
		return err
	}

	header := w.Header()
	header.Set("Cache-Control", "public, max-age=0, must-revalidate")
	header.Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream"))
	header.Set("ETag", body.etag)
	header.Set("Vary", "Accept-Encoding")
	maps.Copy(header, matchHeaders(string(rules), r.URL.Path))
	if status == http.StatusOK && r.Header.Get("If-None-Match") == body.etag {
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	if encoding != "" {
		header.Set("Content-Encoding", encoding)
	}
	header.Set("Content-Length", strconv.Itoa(len(body.data)))
	w.WriteHeader(status)
	_, _ = w.Write(body.data) // It fails only when the browser has left.
	return nil
}

const headersFile = "_headers"

// matchHeaders returns the headers that the rules of a _headers file give a
// path. A rule is a path, which may end in *, above its indented headers.
func matchHeaders(rules, urlPath string) http.Header {
	header := http.Header{}
	matches := false
	for line := range strings.Lines(rules) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "/") {
			prefix, wild := strings.CutSuffix(line, "*")
			matches = urlPath == line || wild && strings.HasPrefix(urlPath, prefix)
		} else if key, value, ok := strings.Cut(line, ":"); ok && matches && !strings.HasPrefix(line, "#") {
			header.Add(key, strings.TrimSpace(value))
		}
	}
	return header
}
