package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"regexp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/catalog"
	"quartet/app/i18n"
	"quartet/app/shell"
)

//go:embed page.html
var pageTemplate string

// A document is what page.html is filled in with.
type document struct {
	shell.Page
	Root, Sprites         template.HTML
	Translations          []content
	Version               string
	Origin, Picture       string
	LightPaper, DarkPaper string
	NoScript              []translation
}

type translation struct{ Lang, Text string }

// content is what a page shows in one language.
type content struct {
	Lang, Title string
	Root        template.HTML
}

// prerender returns each page's content in every language, English first, by the page's path.
func prerender() map[string][]content {
	defer i18n.Use(i18n.Current())
	contents := map[string][]content{}
	for _, lang := range i18n.Languages() {
		i18n.Use(lang)
		for _, page := range shell.Pages(catalog.Games(nil)) {
			root := template.HTML(normalize(app.HTMLString(page.Body)))
			contents[page.Path] = append(contents[page.Path], content{lang, page.Title, root})
		}
	}
	return contents
}

// addPages prerenders the pages, and settles the version that each of them
// carries: the hash of the site with that version left blank.
func (s *site) addPages(pages []shell.Page, origin string) error {
	layout, err := template.New("page").Funcs(template.FuncMap{"asset": s.asset}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	sprites, err := readAll("app", "sprite.svg")
	if err != nil {
		return err
	}
	doc := document{
		Sprites:    template.HTML(compactSVG(strings.Join(sprites, ""))),
		Origin:     origin,
		LightPaper: lightPaper,
		DarkPaper:  darkPaper,
	}
	for _, lang := range i18n.Languages() {
		doc.NoScript = append(doc.NoScript, translation{lang, i18n.In(lang, "boot.noScript")})
	}
	contents := prerender()
	render := func() error {
		for _, page := range pages {
			file := pageFile(page.Path)
			doc.Page, doc.Version = page, s.version
			doc.Root, doc.Translations = contents[page.Path][0].Root, contents[page.Path][1:]
			doc.Picture = cmp.Or(s.assets["pictures"+page.Path+".png"], s.assets["pictures/quartet.png"])
			var out bytes.Buffer
			if err := layout.Execute(&out, doc); err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
			s.files[file] = out.Bytes()
		}
		return nil
	}
	if err := render(); err != nil {
		return err
	}
	s.version = s.digest()
	return render()
}

// pageFile returns the file that a host with clean URLs serves at path. Pages
// are flat, because mines/index.html would make /mines redirect.
func pageFile(path string) string {
	if path == "/" {
		return "/index.html"
	}
	return path + ".html"
}

// pagePath is the inverse of pageFile.
func pagePath(file string) string {
	if file == "/index.html" {
		return "/"
	}
	return strings.TrimSuffix(file, ".html")
}

var svgComment = regexp.MustCompile(`(?s)<!--.*?-->|<\?xml.*?\?>`)

// compactSVG drops comments and indentation.
func compactSVG(svg string) string {
	svg = strings.Join(strings.Fields(svgComment.ReplaceAllString(svg, "")), " ")
	return strings.ReplaceAll(svg, "> <", "><")
}
