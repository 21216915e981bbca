package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"slices"

	"quartet/app/shell"
)

// The page's background in each theme, which the browser's own bars take too.
const (
	lightPaper = "#f6f3ec"
	darkPaper  = "#16171d"
)

type manifestImage struct {
	Src        string `json:"src"`
	Sizes      string `json:"sizes"`
	Type       string `json:"type"`
	Purpose    string `json:"purpose,omitempty"`
	FormFactor string `json:"form_factor,omitempty"`
	Label      string `json:"label,omitempty"`
}

type shortcut struct {
	Name  string          `json:"name"`
	URL   string          `json:"url"`
	Icons []manifestImage `json:"icons,omitempty"`
}

// addManifest adds the web app manifest. A game that `make pictures` has not
// seen yet gets a shortcut without an icon, and no screenshots.
func (s *site) addManifest(pages []shell.Page) error {
	var failures []error
	images := func(name string, image manifestImage) []manifestImage {
		url, ok := s.assets[name]
		if !ok {
			return nil
		}
		size, err := png.DecodeConfig(bytes.NewReader(s.files[url]))
		if err != nil {
			failures = append(failures, fmt.Errorf("public/%s: %w", name, err))
		}
		image.Src, image.Sizes, image.Type = url, fmt.Sprintf("%dx%d", size.Width, size.Height), "image/png"
		return []manifestImage{image}
	}

	var (
		description string
		shortcuts   []shortcut
		screenshots []manifestImage
	)
	for _, page := range pages {
		if page.Path == "/" {
			description = page.Description
		}
		if page.Game {
			shortcuts = append(shortcuts, shortcut{page.Name, page.Path, images("icons"+page.Path+".png", manifestImage{})})
			screenshots = slices.Concat(screenshots,
				images("pictures"+page.Path+"-phone.png", manifestImage{FormFactor: "narrow", Label: page.Name}),
				images("pictures"+page.Path+".png", manifestImage{FormFactor: "wide", Label: page.Name}))
		}
	}
	manifest, err := json.Marshal(map[string]any{
		"id":               "/",
		"name":             "Quartet",
		"short_name":       "Quartet",
		"description":      description,
		"lang":             "en",
		"categories":       []string{"games"},
		"start_url":        "/",
		"scope":            "/",
		"display":          "standalone",
		"background_color": lightPaper,
		"theme_color":      lightPaper,
		"shortcuts":        shortcuts,
		"screenshots":      screenshots,
		"icons": slices.Concat(
			images("icons/any-192.png", manifestImage{Purpose: "any"}),
			images("icons/any-512.png", manifestImage{Purpose: "any"}),
			images("icons/maskable-192.png", manifestImage{Purpose: "maskable"}),
			images("icons/maskable-512.png", manifestImage{Purpose: "maskable"})),
	})
	s.files["/manifest.webmanifest"] = manifest
	return errors.Join(append(failures, err)...)
}
