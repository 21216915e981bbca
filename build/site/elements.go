package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"strings"
)

// elementsFile is where go-app gives each HTML element an interface, a struct
// and a hundred methods of its own.
const elementsFile = "html_gen.go"

var (
	elementInterface = regexp.MustCompile(`^type (HTML\w+) interface`)
	elementType      = regexp.MustCompile(`\b(html|HTML)[A-Z]\w*`)
)

// mergeElements rewrites that file so that the elements share one type, with one
// copy of each method. Code that compiles against go-app as it is published
// does the same against this, in which HTMLDiv and the rest are aliases.
func mergeElements(name string) (string, error) {
	source, err := os.ReadFile(name)
	if err != nil {
		return "", err
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	merged := []string{"package app", `import "strings"`, "type htmlElem struct{ htmlElement }"}
	methods := map[string]string{}
	for _, decl := range file.Decls {
		text := string(source[decl.Pos()-file.FileStart : decl.End()-file.FileStart])
		if strings.Contains(text, "Textarea") { // Its Text sets a value, so it keeps its own type.
			merged = append(merged, text)
			continue
		}
		function, isFunction := decl.(*ast.FuncDecl)
		if !isFunction {
			if match := elementInterface.FindStringSubmatch(text); match != nil {
				merged = append(merged, "type "+match[1]+" = *htmlElem")
			}
			continue
		}
		text = elementType.ReplaceAllStringFunc(text, mergedType)
		switch first, seen := methods[function.Name.Name]; {
		case function.Recv == nil:
			merged = append(merged, text)
		case !seen:
			methods[function.Name.Name] = text
			merged = append(merged, text)
		case text != first:
			return "", fmt.Errorf("go-app has changed, so build/site/elements.go must too: its elements differ in\n%s\nand\n%s", first, text)
		}
	}
	return strings.Join(merged, "\n\n"), nil
}

// mergedType returns the type that takes the place of an element's own.
func mergedType(name string) string {
	switch {
	case name == "htmlElement": // the part that they all embed
		return name
	case strings.HasPrefix(name, "HTML"):
		return "HTMLElem"
	default:
		return "htmlElem"
	}
}
