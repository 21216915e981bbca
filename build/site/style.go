package main

import (
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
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
			css.WriteString(sheet)
		}
	}
	minified, err := minify("style.css", esbuild.LoaderCSS, []byte(css.String()))
	if err != nil {
		return err
	}
	s.addAsset("style.css", []byte(lowerLightDark(string(minified))))
	return nil
}

// lowerLightDark rewrites each light-dark(a, b), which the oldest supported
// browsers lack, with the theme's switches in public/css/base.css.
func lowerLightDark(css string) string {
	before, rest, found := strings.Cut(css, "light-dark(")
	if !found {
		return css
	}
	light, rest := cutArgument(rest)
	dark, rest := cutArgument(rest)
	return before + lowerLightDark("var(--if-light, "+light+") var(--if-dark, "+dark+")"+rest)
}

// cutArgument cuts css at the comma or parenthesis that ends a function's argument.
func cutArgument(css string) (argument, rest string) {
	depth := 0
	for i, r := range css {
		switch {
		case depth == 0 && (r == ',' || r == ')'):
			return strings.TrimSpace(css[:i]), css[i+1:]
		case r == '(':
			depth++
		case r == ')':
			depth--
		}
	}
	return css, ""
}
