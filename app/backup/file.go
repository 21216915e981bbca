package backup

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"

	"quartet/app/saved"
)

// The reasons for which a file is refused.
var (
	ErrNotExport = errors.New("the file is not a Quartet export")
	ErrCutFile   = errors.New("the file is cut short or is not valid JSON")
	ErrNewerFile = errors.New("the file is from a newer version")
)

// maxEntries bounds the settings, slots and puzzles of a file. The marks of
// those that were removed pile up over the years, so they have a bound of their own.
const (
	maxEntries = 2000
	maxMarks   = 100_000
)

// A file is an export of any format that has been checked as JSON. Its games are yet to be read.
type file struct {
	header
	earlierHeader
	Aside []string `json:"aside"` // what did not open, as it was found

	source *io.SectionReader
	games  []span
}

// A span is where a value lies in a file.
type span struct{ from, to int64 }

// readFile reads all of an export but its games.
func readFile(ctx context.Context, source *io.SectionReader, progress Progress) (*file, error) {
	f := &file{source: source}
	d := json.NewDecoder(bufio.NewReaderSize(source, 1<<20))
	if first, _ := d.Token(); first != json.Delim('{') {
		return nil, ErrNotExport
	}
	rest, err := f.split(ctx, d, progress)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, ErrNotExport):
		return nil, err
	case err != nil:
		return nil, ErrCutFile
	}

	err = json.Unmarshal(saved.Encode(rest), f)
	switch {
	case f.Format > Format:
		return nil, ErrNewerFile
	case err != nil || f.Format < 1 || f.games == nil || f.hasTooManyEntries():
		return nil, ErrNotExport
	}
	return f, nil
}

func (f *file) hasTooManyEntries() bool {
	marks := 0
	for _, e := range f.Entries {
		if e.Removed && e.Value == nil {
			marks++
		}
	}
	return marks > maxMarks || len(f.Entries)-marks+f.size() > maxEntries
}

// split reads the rest of a JSON object. It notes where each game lies, and returns the other fields.
func (f *file) split(ctx context.Context, d *json.Decoder, progress Progress) (map[string]json.RawMessage, error) {
	rest := map[string]json.RawMessage{}
	for d.More() {
		key, err := d.Token()
		if err != nil {
			return nil, err
		}
		name, _ := key.(string)
		if name == "games" {
			err = f.findGames(ctx, d, progress)
		} else {
			var value json.RawMessage
			err = d.Decode(&value)
			rest[name] = value
		}
		if err != nil {
			return nil, err
		}
	}
	if _, err := d.Token(); err != nil {
		return nil, err
	}
	if _, err := d.Token(); !errors.Is(err, io.EOF) {
		return nil, ErrCutFile
	}
	return rest, nil
}

func (f *file) findGames(ctx context.Context, d *json.Decoder, progress Progress) error {
	first, err := d.Token()
	if err != nil {
		return err
	}
	if first != json.Delim('[') {
		return ErrNotExport
	}
	f.games = []span{}
	var value json.RawMessage
	for d.More() && ctx.Err() == nil {
		if err := d.Decode(&value); err != nil {
			return err
		}
		end := d.InputOffset()
		f.games = append(f.games, span{end - int64(len(value)), end})
		progress(ctx, float64(end)/float64(f.source.Size()))
	}
	_, err = d.Token()
	return cmp.Or(ctx.Err(), err)
}

// record returns the text of one game.
func (f *file) record(at span) ([]byte, error) {
	text := make([]byte, at.to-at.from)
	_, err := io.ReadFull(io.NewSectionReader(f.source, at.from, at.to-at.from), text)
	return text, err
}
