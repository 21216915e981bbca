package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"quartet/app/catalog"
	"quartet/app/i18n"
	"quartet/app/shell"
)

// script returns a file of public/js, minified, with the constant that
// configures it, in a block that keeps their names out of the global scope.
// build/types declares the constants for the type checker.
func script(file, constant string, value any) ([]byte, error) {
	source, err := os.ReadFile(path.Join("public/js", file))
	if err != nil {
		return nil, err
	}
	source, err = minify(file, esbuild.LoaderJS, source)
	if err != nil {
		return nil, err
	}
	config, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, "\"use strict\";\n{\nconst %s = %s;\n\n%s}\n", constant, config, source), nil
}

// addScripts adds the scripts that start the engine and the page.
func (s *site) addScripts() error {
	assets := maps.Clone(s.assets)
	maps.DeleteFunc(assets, func(_, url string) bool { return isPicture(url) })
	worker, err := script("worker.js", "assets", assets)
	if err != nil {
		return err
	}
	s.addAsset("worker.js", worker)

	assets["worker.js"] = s.assets["worker.js"]
	boot, err := script("boot.js", "build", map[string]any{
		"assets":    assets,
		"wasmBytes": len(s.files[s.assets["app.wasm"]]),
		"functions": shell.ConsoleNames(catalog.Games(nil)),
		"texts":     bootTexts("loading", "failed", "noWasm", "crashed", "retry", "resume", "home", "details", "copy", "copied"),
	})
	if err != nil {
		return err
	}
	prerendered, err := script("prerendered.js", "texts", bootTexts("opening"))
	if err != nil {
		return err
	}
	early, err := script("early.js", "texts", bootTexts("wait"))
	s.addAsset("boot.js", slices.Concat(boot, prerendered, early))
	return err
}

// addOutdatedScript adds the script that turns an old browser away.
func (s *site) addOutdatedScript() error {
	notices := map[string]string{}
	for _, lang := range i18n.Languages() {
		notices[lang] = i18n.In(lang, "boot.tooOld")
	}
	outdated, err := script("outdated.js", "tooOld", notices)
	if err != nil {
		return err
	}
	s.addAsset("outdated.js", outdated)
	return nil
}

// addTexts adds a file of texts in each language for the page, and one for the engine.
func (s *site) addTexts() error {
	for _, language := range i18n.Languages() {
		for prefix, coaches := range map[string]bool{"": false, i18n.ForEngine: true} {
			texts, err := i18n.Collect(os.DirFS("app"), language, coaches)
			if err != nil {
				return err
			}
			s.addAsset(prefix+i18n.File(language), texts)
		}
	}
	return nil
}

// bootTexts returns texts for a script, by language and key.
func bootTexts(keys ...string) map[string]map[string]string {
	texts := map[string]map[string]string{}
	for _, lang := range i18n.Languages() {
		texts[lang] = map[string]string{}
		for _, key := range keys {
			texts[lang][key] = i18n.In(lang, "boot."+key)
		}
	}
	return texts
}

// addServiceWorker adds sw.js, which lists every file so far but the pictures.
func (s *site) addServiceWorker() error {
	pages, files := []string{}, map[string]string{}
	for url, data := range s.files {
		switch {
		case path.Ext(url) == ".html":
			pages = append(pages, pagePath(url))
		case !isPicture(url):
			sum := sha256.Sum256(data)
			files[url] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
	}
	slices.Sort(pages)
	worker, err := script("sw.js", "release", map[string]any{"version": s.version, "pages": pages, "files": files})
	if err != nil {
		return err
	}
	s.files["/sw.js"] = worker
	return nil
}

// isPicture reports whether url is a preview for other sites and for install
// dialogs, which play has no need of.
func isPicture(url string) bool {
	return strings.HasPrefix(url, "/assets/pictures/")
}
