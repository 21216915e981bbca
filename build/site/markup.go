package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// normalize turns the output of app.HTMLString into HTML that parses to the DOM
// that go-app builds in the browser, so that nothing shifts when the wasm takes
// over. It also sorts the attributes, which come in a random order.
func normalize(markup string) string {
	var tokens []html.Token
	tokenizer := html.NewTokenizer(strings.NewReader(requote(markup)))
	for tokenizer.Next() != html.ErrorToken {
		tokens = append(tokens, tokenizer.Token())
	}

	var out strings.Builder
	for i, token := range tokens {
		if token.Type == html.TextToken {
			closes := i+1 < len(tokens) && tokens[i+1].Type == html.EndTagToken
			token.Data = unindent(token.Data, closes)
		}
		token.Attr = normalizeAttributes(token.Attr)
		out.WriteString(token.String())
	}
	return out.String()
}

// goQuoted matches an attribute's value. Text has its quotes escaped.
var goQuoted = regexp.MustCompile(`="(?:[^"\\]|\\.)*"`)

// requote changes attribute values from Go's quoting to HTML's.
func requote(markup string) string {
	return goQuoted.ReplaceAllStringFunc(markup, func(match string) string {
		value, err := strconv.Unquote(match[1:])
		if err != nil {
			return match // written as HTML, inside app.Raw
		}
		return `="` + html.EscapeString(value) + `"`
	})
}

// unindent removes the layout from the text between two tags. go-app puts each
// child, unless it is a lone text, on a line of its own, two spaces deeper than
// its parent. The tag that follows is a sibling's, or closes the parent.
func unindent(text string, closes bool) string {
	lines := strings.Split(text, "\n")
	last := len(lines) - 1
	if last == 0 || lines[0] != "" || strings.Trim(lines[last], " ") != "" {
		return text
	}
	indent := lines[last]
	if closes {
		indent += "  "
	}
	var out strings.Builder
	for _, line := range lines[1:last] {
		child, starts := strings.CutPrefix(line, indent)
		if !starts && line != "" {
			out.WriteByte('\n') // the text's own
		}
		out.WriteString(child)
	}
	return out.String()
}

// flags are the attributes that are on by their presence alone. go-app sets
// them as properties in the browser, but prints disabled="false".
var flags = []string{
	"async", "autofocus", "autoplay", "checked", "default", "defer", "disabled", "hidden", "ismap",
	"loop", "multiple", "muted", "open", "readonly", "required", "reversed", "selected",
}

func normalizeAttributes(attrs []html.Attribute) []html.Attribute {
	attrs = slices.DeleteFunc(attrs, func(a html.Attribute) bool {
		return a.Val == "false" && slices.Contains(flags, a.Key)
	})
	for i, a := range attrs {
		if a.Val == "" && spellsTrue(a.Key) {
			attrs[i].Val = "true"
		}
	}
	slices.SortFunc(attrs, func(a, b html.Attribute) int { return strings.Compare(a.Key, b.Key) })
	return attrs
}

// spellsTrue reports whether an attribute needs the value "true", which go-app
// does not print.
func spellsTrue(name string) bool {
	return strings.HasPrefix(name, "aria-") || strings.HasPrefix(name, "data-") ||
		slices.Contains([]string{"contenteditable", "draggable", "spellcheck", "value"}, name)
}
