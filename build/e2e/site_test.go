package e2e

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	"quartet/build/drive"
)

// readPage returns the file that the build holds for a page.
func readPage(t *testing.T, urlPath string) string {
	t.Helper()
	if urlPath == "/" {
		urlPath = "/index"
	}
	data, err := os.ReadFile(filepath.Join(drive.Dist(t), urlPath+".html"))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func httpGet(t *testing.T, url string) (status int, header http.Header, body string) {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, response.Header, string(data)
}

func TestHeaders(t *testing.T) {
	t.Parallel()
	server := drive.Serve(t)
	types := map[string]string{".wasm": "application/wasm", ".webmanifest": "application/manifest+json"}
	for _, name := range append(slices.Collect(maps.Keys(readTree(t, drive.Dist(t)))), "/assets/gone.js") {
		status, header, _ := httpGet(t, server.URL+name)
		policy := header.Get("Content-Security-Policy")
		if !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "'unsafe-") {
			t.Errorf("%s has the policy %q", name, policy)
		}
		for _, key := range []string{"X-Content-Type-Options", "X-Frame-Options", "Referrer-Policy", "Permissions-Policy"} {
			if len(header.Values(key)) != 1 {
				t.Errorf("%s has %s %q, want one", name, key, header.Values(key))
			}
		}
		hashed := strings.HasPrefix(name, "/assets/") && status == http.StatusOK
		if got := header.Get("Cache-Control"); strings.Contains(got, "immutable") != hashed {
			t.Errorf("%s has Cache-Control %q", name, got)
		}
		if want, ok := types[path.Ext(name)]; ok && header.Get("Content-Type") != want {
			t.Errorf("%s has the type %q, want %q", name, header.Get("Content-Type"), want)
		}
	}
}

func TestInlineScriptIsRefused(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	p.AllowErrors("Content Security Policy")
	p.Do(`document.head.append(Object.assign(document.createElement("script"), {text: "window.ran = true"}))`)
	if drive.Eval[bool](p, `window.ran`) {
		t.Error("an inline script ran")
	}
}

func TestUnknownPathGivesThe404Page(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/404")
	want := p.Text("h1")
	if status, _, body := httpGet(t, p.Server.URL+"/no/such/page"); status != http.StatusNotFound || body != readPage(t, "/404") {
		t.Errorf("got status %d, want 404 with the site's own page", status)
	}
	p.AllowErrors("status of 404")
	p.Open("/no/such/page")
	if got := p.Text("h1"); got != want {
		t.Errorf("once the program runs the heading is %q, want %q", got, want)
	}
}

func TestEachPageDescribesItself(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	seen := map[string]string{}
	for _, urlPath := range pagePaths {
		values := drive.Eval[[]string](p, `((page) => [page.title, ...["name=description", "property='og:image'"]
			.map((key) => page.querySelector("meta[" + key + "]")?.content)])(new DOMParser().parseFromString($1, "text/html"))`, readPage(t, urlPath))
		for _, value := range values {
			if other, taken := seen[value]; taken || value == "" {
				t.Errorf("%s has %q, which is empty or is that of %q", urlPath, value, other)
			}
			seen[value] = urlPath
		}
	}
}

func TestSiteIsInstallable(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	read := drive.Call(p, page.GetAppManifest, page.GetAppManifestParams{})
	for _, fault := range read.Errors {
		t.Errorf("Chromium finds in the manifest: %s", fault.Message)
	}
	type image struct{ Src, Sizes, Purpose string }
	var manifest struct {
		Name, Display      string
		Icons, Screenshots []image
		Shortcuts          []struct {
			URL   string
			Icons []image
		}
	}
	if err := json.Unmarshal([]byte(read.Data), &manifest); err != nil {
		t.Fatal(err)
	}
	if manifest.Name != "Quartet" || manifest.Display != "standalone" || len(manifest.Screenshots) == 0 {
		t.Errorf("the manifest is %+v", manifest)
	}
	for _, purpose := range []string{"any", "maskable"} {
		if !slices.ContainsFunc(manifest.Icons, func(i image) bool { return i.Purpose == purpose && i.Sizes == "512x512" }) {
			t.Errorf("there is no large %s icon", purpose)
		}
	}
	images := slices.Concat(manifest.Icons, manifest.Screenshots)
	var games []string
	for _, shortcut := range manifest.Shortcuts {
		games, images = append(games, shortcut.URL), append(images, shortcut.Icons...)
	}
	if want := []string{"/rps", "/word", "/mines", "/2048"}; !slices.Equal(games, want) {
		t.Errorf("the shortcuts are %q, want %q", games, want)
	}
	for _, i := range images {
		size := drive.Eval[string](p, `fetch($1).then((r) => r.blob()).then(createImageBitmap).then((b) => b.width + "x" + b.height)`, i.Src)
		if size != i.Sizes {
			t.Errorf("%s is %s, want %s", i.Src, size, i.Sizes)
		}
	}
}

func TestBuildIsReproducible(t *testing.T) {
	t.Parallel()
	first, second := readTree(t, drive.Dist(t)), readTree(t, drive.Build(t, copySources(t)))
	for name := range first {
		if first[name] != second[name] {
			t.Errorf("%s differs in a build from another folder", name)
		}
	}
	if len(first) != len(second) {
		t.Errorf("the builds have %d and %d files", len(first), len(second))
	}
}

// TestArchivePlaysOnAPlainHost serves the archive with clean URLs and no more:
// no _headers, no compression, and no type for the wasm.
func TestArchivePlaysOnAPlainHost(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	archive := filepath.Join(dir, "site.tar.gz")
	for _, args := range [][]string{
		{"go", "run", "./build/pack", "-dist", drive.Dist(t), "-out", archive},
		{"tar", "-xzf", archive, "-C", dir},
	} {
		cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
		cmd.Dir = drive.Root(t)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", args, err, out)
		}
	}
	unpacked := filepath.Join(dir, "quartet")
	if !maps.Equal(readTree(t, unpacked), readTree(t, drive.Dist(t))) {
		t.Error("the archive does not hold the build")
	}

	server := drive.Serve(t)
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		name := r.URL.Path
		if path.Ext(name) == ".wasm" {
			w.Header().Set("Content-Type", "application/octet-stream")
		} else if path.Ext(name) == "" && name != "/" {
			name += ".html"
		}
		http.ServeFile(w, r, filepath.Join(unpacked, name))
		return true
	})
	p := server.NewPage(drive.OfflineCopy)
	p.Open("/2048")
	game := playSome2048(p)
	p.GoOffline()
	p.Reload()
	if got := stateOf2048(p); got != game {
		t.Errorf("offline the game is %s, want %s", got, game)
	}
}
