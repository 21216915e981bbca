package main

import (
	"fmt"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// minify drops the comments and white space of a script or a style sheet. Names and syntax
// stay as they are, so traces can be read, and the check of browser support holds for the result.
func minify(name string, loader esbuild.Loader, source []byte) ([]byte, error) {
	result := esbuild.Transform(string(source), esbuild.TransformOptions{
		Loader:           loader,
		Charset:          esbuild.CharsetUTF8,
		MinifyWhitespace: true,
	})
	if len(result.Errors) > 0 {
		return nil, fmt.Errorf("%s: %s", name, result.Errors[0].Text)
	}
	return result.Code, nil
}
