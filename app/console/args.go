package console

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"quartet/app/session"
)

// Args are the arguments of a console function.
type Args []json.RawMessage

// Need reads argument i, or says by its name what is wrong with it.
func (a Args) Need(i int, name string, into any) error {
	if i >= len(a) || string(a[i]) == "null" {
		return fmt.Errorf("%s is missing", name)
	}
	return a.Allow(i, name, into)
}

// Allow is like [Args.Need], but leaves into as it is if the argument is missing.
func (a Args) Allow(i int, name string, into any) error {
	if i >= len(a) {
		return nil
	}
	if err := session.Decode(a[i], into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// Text is like [Args.Need] for a string that may be megabytes long. Package json would take seconds over that.
func (a Args) Text(i int, name string) (text string, err error) {
	if i < len(a) {
		if text, ok := unquote(string(a[i])); ok {
			return text, nil
		}
	}
	err = a.Need(i, name, &text)
	return text, err
}

// unquote reads a JSON string, and looks at nothing but its escapes.
// It fails on an escape that Go's syntax lacks, such as a surrogate.
func unquote(quoted string) (text string, ok bool) {
	rest, ok := strings.CutPrefix(quoted, `"`)
	var b strings.Builder
	b.Grow(len(rest))
	for ok {
		plain, _, escaped := strings.Cut(rest, `\`)
		b.WriteString(plain)
		if !escaped {
			return strings.CutSuffix(b.String(), `"`)
		}
		r, _, tail, err := strconv.UnquoteChar(rest[len(plain):], '"')
		b.WriteRune(r)
		rest, ok = tail, err == nil
	}
	return "", false
}

// A byteArray is how a Uint8Array stands among the arguments.
type byteArray struct {
	Bytes *[]byte `json:"Uint8Array"`
}

// Bytes reads argument i, which must be a Uint8Array.
func (a Args) Bytes(i int, name string) ([]byte, error) {
	var array byteArray
	var err error
	if i < len(a) {
		err = json.Unmarshal(a[i], &array)
	}
	if err != nil || array.Bytes == nil {
		return nil, fmt.Errorf("%s: expected a Uint8Array", name)
	}
	return *array.Bytes, nil
}

// textOf reads a string, or a whole number as its digits.
func textOf(value json.RawMessage) (text string, ok bool) {
	if json.Unmarshal(value, &text) == nil {
		return text, true
	}
	return string(value), strings.Trim(string(value), "-0123456789") == ""
}
