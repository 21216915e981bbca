// Package drive plays the built site in a real Chromium, for the browser tests,
// the pictures and the page benchmark.
//
//	func TestMain(m *testing.M) { drive.Main(m) }
//
//	func TestSlide(t *testing.T) {
//		p := drive.Open(t, "/2048", drive.Phone)
//		p.Do(`await quartet.twenty48.start({seed: $1})`, 7)
//		p.Press("ArrowLeft")
//		p.Wait(`(await quartet.twenty48.state()).moves === 1`)
//	}
//
// A run builds the site once, unless $QUARTET_DIST names a build, and starts one
// browser: $CHROME, or the one on PATH, where tests prefer the headless shell.
// Each page has a fresh profile, in memory unless it comes from [Server.NewPageOnDisk].
//
// No call returns an error: one that cannot do its job fails the test. So does
// an exception, a console error, a violation of the Content-Security-Policy or
// a request to another origin, unless [Page.AllowErrors] expects it.
package drive

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// patience bounds every wait. It is long because only a failure waits it out.
const patience = 60 * time.Second

// T is the part of [testing.TB] that this package needs.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(f func())
}

// Main runs a package's tests, then closes the browser. Call it from TestMain.
// Every tab gets the options, before its own.
func Main(m *testing.M, options ...Option) {
	defer shared.cleanUp()
	shared.options, shared.browser = options, lightBrowser()
	m.Run()
}

// Run gives a command a T, and exits with status 1 if anything fails.
func Run(f func(t T)) {
	f(&shared)
	shared.exit()
}

// shared owns what lasts as long as the process: the browser and the build.
var shared process

type process struct {
	options []Option // for every tab
	browser []chromedp.ExecAllocatorOption

	mu       sync.Mutex
	cleanups []func()
	failed   atomic.Bool
}

func (p *process) Helper() {}

func (p *process) Errorf(format string, args ...any) {
	fmt.Fprintf(os.Stderr, format+"\n", args...)
	p.failed.Store(true)
}

func (p *process) Fatalf(format string, args ...any) {
	p.Errorf(format, args...)
	p.exit()
}

func (p *process) Cleanup(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cleanups = append(p.cleanups, f)
}

func (p *process) cleanUp() {
	p.mu.Lock()
	cleanups := p.cleanups
	p.cleanups = nil
	p.mu.Unlock()
	for _, f := range slices.Backward(cleanups) {
		f()
	}
}

func (p *process) exit() {
	p.cleanUp()
	if p.failed.Load() {
		os.Exit(1)
	}
}

func must(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Until polls until done reports true, and fails with what if it never does.
func Until(t T, what string, done func() bool) {
	t.Helper()
	if !poll(done) {
		t.Fatalf("waited %v in vain for %s", patience, what)
	}
}

func poll(done func() bool) bool {
	deadline := time.Now().Add(patience)
	for pause := 2 * time.Millisecond; !done(); pause = min(2*pause, 50*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}

// Root returns the folder that holds go.mod.
func Root(t T) string {
	t.Helper()
	dir, err := moduleRoot()
	must(t, err)
	return dir
}

var moduleRoot = sync.OnceValues(func() (string, error) {
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	return filepath.Dir(strings.TrimSpace(string(goMod))), err
})

// Dist returns the folder of the built site, which callers must not change.
func Dist(t T) string {
	t.Helper()
	dir, err := builtSite()
	must(t, err)
	return dir
}

var builtSite = sync.OnceValues(func() (string, error) {
	if dir := os.Getenv("QUARTET_DIST"); dir != "" {
		return dir, nil
	}
	root, rootErr := moduleRoot()
	work, workErr := tempDir(&shared)
	if err := errors.Join(rootErr, workErr); err != nil {
		return "", err
	}
	dist := filepath.Join(work, "dist")
	return dist, build(root, dist)
})

// Build builds the site whose sources are in root, and returns its folder.
func Build(t T, root string) string {
	t.Helper()
	work, err := tempDir(t)
	must(t, err)
	dist := filepath.Join(work, "dist")
	must(t, build(root, dist))
	return dist
}

func build(root, dist string) error {
	cmd := exec.Command("go", "run", "-trimpath", "./build/site", "-out", dist)
	cmd.Dir = root
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building the site: %w\n%s", err, out)
	}
	return nil
}

func tempDir(t T) (string, error) {
	dir, err := os.MkdirTemp("", "quartet-")
	if err == nil {
		t.Cleanup(func() { os.RemoveAll(dir) })
	}
	return dir, err
}
