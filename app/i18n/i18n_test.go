package i18n

import (
	"testing"
	"testing/fstest"
)

func TestIn(t *testing.T) {
	files := fstest.MapFS{
		"texts/en.txt":      {Data: []byte("# a = comment\nhello = Hello, {name}!\nsum = 1 + 1 = 2\nmoves.one = {count} move\nmoves.other = {count} moves\n")},
		"page/texts/sv.txt": {Data: []byte("\ufeffhello=Hej, {name}! \r\n")}, // as Notepad saves it
	}
	if err := LoadAll(files); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		language, key string
		values        []any
		want          string
	}{
		{"en", "hello", []any{"name", "Ada"}, "Hello, Ada!"},
		{"sv", "hello", []any{"name", "Ada"}, "Hej, Ada!"},
		{"en", "hello", []any{"name", "{other}", "other", "x"}, "Hello, {other}!"},
		{"en", "sum", nil, "1 + 1 = 2"},
		{"en", "moves", []any{"count", 1}, "1 move"},
		{"en", "moves", []any{"count", 0}, "0 moves"},
		{"en", "# a", nil, "# a"},
	} {
		if got := In(c.language, c.key, c.values...); got != c.want {
			t.Errorf("In(%q, %q, %v) = %q, want %q", c.language, c.key, c.values, got, c.want)
		}
	}
}

func TestMatch(t *testing.T) {
	for want, tags := range map[string][]string{"sv": {"sv-SE"}, "fr": {"xx", " FR ", "en"}, "": {"xx", "", "isl"}} {
		if got := Match(tags...); got != want {
			t.Errorf("Match(%q) = %q, want %q", tags, got, want)
		}
	}
}
