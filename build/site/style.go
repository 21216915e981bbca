package main

import (
	"regexp"
	"strings"
)

// addStylesheet joins the base styles and those of the components into one file.
func (s *site) addStylesheet() error {
	var css strings.Builder
	for _, dir := range []string{"public/css", "app"} {
		sheets, err := readAll(dir, "*.css")
		if err != nil {
			return err
		}
		for _, sheet := range sheets {
			css.WriteString(compactCSS(sheet))
		}
	}
	s.addAsset("style.css", []byte(css.String()))
	return nil
}

// cssComment matches strings too, so that none is searched for a comment.
var cssComment = regexp.MustCompile(`(?s)"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|/\*.*?\*/`)

// compactCSS drops comments, indentation and blank lines.
func compactCSS(css string) string {
	css = cssComment.ReplaceAllStringFunc(css, func(match string) string {
		if strings.HasPrefix(match, "/*") {
			return ""
		}
		return match
	})
	var out strings.Builder
	for line := range strings.Lines(css) {
		if line = strings.TrimSpace(line); line != "" {
			out.WriteString(line + "\n")
		}
	}
	return out.String()
}
