package main

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A site is the output, held in memory until it is complete.
type site struct {
	files   map[string][]byte // by URL path
	assets  map[string]string // the hashed URL of each asset, by its plain name
	version string            // a hash of the whole, known once the pages are added
}

func newSite() *site {
	return &site{files: map[string][]byte{}, assets: map[string]string{}}
}

// addAsset adds a file under a name that changes with its content.
func (s *site) addAsset(name string, data []byte) {
	ext := path.Ext(name)
	url := "/assets/" + strings.TrimSuffix(name, ext) + "." + shortHash(data) + ext
	s.files[url] = data
	s.assets[name] = url
}

// asset returns the hashed URL of an asset that has been added.
func (s *site) asset(name string) (string, error) {
	url, ok := s.assets[name]
	if !ok {
		return "", fmt.Errorf("public/%s is missing", name)
	}
	return url, nil
}

// addPublic adds what public/ holds beside styles, scripts and its manual.
// Files that others link to, the licences and those at the top, keep their names.
func (s *site) addPublic() error {
	public := os.DirFS("public")
	return fs.WalkDir(public, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name == "css" || name == "js":
			return fs.SkipDir
		case entry.IsDir() || path.Ext(name) == ".md" || strings.HasPrefix(entry.Name(), "."):
			return nil
		}
		data, err := fs.ReadFile(public, name)
		if err != nil {
			return err
		}
		if dir := path.Dir(name); dir == "." || dir == "licences" {
			s.files["/"+name] = data
		} else {
			s.addAsset(name, data)
		}
		return nil
	})
}

// digest hashes the names and contents of all the files.
func (s *site) digest() string {
	var list []byte
	for _, url := range slices.Sorted(maps.Keys(s.files)) {
		list = fmt.Appendf(list, "%s %s\n", url, shortHash(s.files[url]))
	}
	return shortHash(list)
}

func shortHash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

// write replaces the folder out with the site. The files are written beside it
// and moved in together, so a running server never sees half a build.
func (s *site) write(out string) error {
	out, err := filepath.Abs(out)
	if err != nil {
		return err
	}
	if err := checkReplaceable(out); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(out), 0o755); err != nil {
		return err
	}
	work, err := os.MkdirTemp(filepath.Dir(out), ".site-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)

	fresh := filepath.Join(work, "new")
	for url, data := range s.files {
		if err := writeFile(filepath.Join(fresh, filepath.FromSlash(url)), data); err != nil {
			return err
		}
	}
	if err := os.Rename(out, filepath.Join(work, "old")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.Rename(fresh, out)
}

// checkReplaceable refuses a folder that holds anything but an earlier build.
func checkReplaceable(out string) error {
	entries, err := os.ReadDir(out)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	holds := func(name string) bool {
		return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == name })
	}
	if len(entries) == 0 || holds("_headers") && holds("sw.js") {
		return nil
	}
	return fmt.Errorf("%s holds other files than a build, which would be lost: choose an empty folder", out)
}

func writeFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, data, 0o644)
}

// readAll returns, in name order, the files at any depth under dir whose base
// names match pattern.
func readAll(dir, pattern string) ([]string, error) {
	var contents []string
	err := filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if ok, err := path.Match(pattern, entry.Name()); !ok {
			return err
		}
		data, err := os.ReadFile(name)
		contents = append(contents, string(data))
		return err
	})
	return contents, err
}
