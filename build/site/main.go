// Command site builds Quartet into a folder of static files. It runs from the
// module's root, needs nothing but Go, and gives the same bytes for the same
// sources.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"strings"

	"quartet/app/catalog"
	"quartet/app/i18n"
	"quartet/app/shell"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write")
	flag.Parse()

	// Netlify sets URL to the address of the site.
	origin := strings.TrimSuffix(os.Getenv("URL"), "/")
	if err := build(context.Background(), *out, origin); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

// build makes each file after those whose hashed URLs it holds.
func build(ctx context.Context, out, origin string) error {
	if err := checkToolchain(ctx); err != nil {
		return err
	}
	if err := i18n.LoadAll(os.DirFS("app")); err != nil {
		return err
	}
	pages := shell.Pages(catalog.Games(nil))
	s := newSite()
	steps := []func() error{
		func() error { return s.addPrograms(ctx) },
		s.addTexts,
		s.addPublic,
		s.addStylesheet,
		s.addScripts,
		s.addOutdatedScript,
		func() error { return s.addManifest(pages) },
		func() error { return s.addPages(pages, origin) },
		s.addServiceWorker,
		s.addHeaders,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	if err := s.write(out); err != nil {
		return err
	}
	fmt.Printf("Built version %s in %s\n", s.version, out)
	return nil
}
