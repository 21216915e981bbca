package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// format is the version of a saved game, of its line in the archive, and of an export file.
const format = 2

// maxText bounds a draft or a setting that comes from outside, in bytes.
const maxText = 200

// The reasons for which a saved game does not open. It is kept all the same.
var (
	ErrDamaged = errors.New("the saved game is damaged")
	ErrNewer   = errors.New("the saved game is from a newer version")
)

// A document is a game as JSON. In local storage it is called a head, and has
// only the moves and times that follow its blocks.
type document struct {
	Game
	Blocks int `json:"blocks,omitempty"`
}

// encode returns d in the present format, with any fields of a later version.
func (d document) encode() string {
	d.Format = format
	text := encode(d)
	if d.unknown == "" {
		return text
	}
	return strings.TrimSuffix(text, "}") + "," + d.unknown + "}"
}

func (g *Game) encode() string { return document{Game: *g}.encode() }

// encode returns v as JSON. The types of this package always have an encoding.
func encode(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// decode reads a document of the present format or an earlier one.
func decode(text string) (d document, err error) {
	d.Moves = slices.Grow(d.Moves, countMoves(text)) // growing as they are read would take five times the memory

	// Few documents have unknown fields, so only those are read twice.
	strict := json.NewDecoder(strings.NewReader(text))
	strict.DisallowUnknownFields()
	if strict.Decode(&d) != nil || strings.TrimSpace(text[strict.InputOffset():]) != "" {
		d = document{}
		err = json.Unmarshal([]byte(text), &d)
		d.unknown = unknownFields(text)
	}
	if d.Format == 1 {
		d.Purpose = purposeInFormat1(d.Daily, d.Linked)
	}
	switch {
	case d.Format > format: // its fields may have changed type, so err says nothing
		return d, ErrNewer
	case err != nil:
		return d, fmt.Errorf("%w: %w", ErrDamaged, err)
	case d.Format < 1 || d.Setup == nil || len(d.Draft) > maxText || !d.Result().valid():
		return d, fmt.Errorf("%w: a field is missing or out of range", ErrDamaged)
	case !slices.Contains([]Purpose{Free, Daily, Challenge, Practice}, d.Purpose):
		return d, ErrNewer
	}
	return d, nil
}

// countMoves returns about how many moves a document has, without reading them.
func countMoves(text string) int { return strings.Count(text, `",`) }

// unknownFields returns the fields of a JSON object that a document lacks, as JSON without the braces.
func unknownFields(text string) string {
	var fields map[string]json.RawMessage
	if json.Unmarshal([]byte(text), &fields) != nil || fields == nil {
		return ""
	}
	for _, known := range reflect.VisibleFields(reflect.TypeFor[document]()) {
		knownName, _, _ := strings.Cut(known.Tag.Get("json"), ",")
		for name := range fields {
			if knownName != "" && strings.EqualFold(name, knownName) { // as package json matches them
				delete(fields, name)
			}
		}
	}
	object := encode(fields)
	return object[1 : len(object)-1]
}

// decodeWhole reads a game that has all its moves with it.
func decodeWhole(text string) (*Game, error) {
	d, err := decode(text)
	if err != nil {
		return nil, err
	}
	if d.Blocks != 0 {
		return nil, errMovesMissing
	}
	return whole(&d.Game)
}

var errMovesMissing = fmt.Errorf("%w: moves are missing", ErrDamaged)

// whole returns g if it has every move that it claims to have played.
func whole(g *Game) (*Game, error) {
	if g.Played > len(g.Moves) {
		return nil, errMovesMissing
	}
	if len(g.Times) > 0 {
		g.Times = fitTimes(g.Times, len(g.Moves))
	}
	return g, nil
}

// isName reports whether text is safe in a key and in a line of the archive.
func isName(text string) bool {
	for _, c := range []byte(text) {
		if (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-' {
			return false
		}
	}
	return text != "" && len(text) <= 64
}
