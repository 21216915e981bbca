package store

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"quartet/app/limit"
)

// MaxFile is the size of the largest file that is imported.
const MaxFile = 50_000_000

// maxSettings keeps a file from filling local storage.
const maxSettings = 200

// The reasons for which a file is refused.
var (
	ErrNotExport = errors.New("the file is not a Quartet export")
	ErrCutFile   = errors.New("the file is cut short or is not valid JSON")
	ErrNewerFile = errors.New("the file is from a newer version")
)

// A file is an export that has been checked as JSON, but whose games are yet to be decoded.
type file struct {
	header
	Aside []string `json:"aside"` // what did not open, as it was found
	games []string

	damaged int // how many of games have been set aside
}

// parseFile reads an export, and tells progress how many bytes it has read.
func parseFile(text string, progress Progress) (f file, err error) {
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		return f, ErrNotExport
	}
	rest, games, err := splitGames(text, progress)
	if err != nil {
		return f, err
	}
	err = json.Unmarshal([]byte(encode(rest)), &f)
	switch {
	case f.Format > format:
		return f, ErrNewerFile
	case err != nil || f.Format < 1 || games == nil || len(f.Settings)+len(f.Slots) > maxSettings || len(f.Puzzles) > 10*MaxPuzzles:
		return f, ErrNotExport
	}
	f.games = games
	if f.Slots == nil {
		f.Slots = map[string]string{}
	}
	// A tab of an older version exports the games of this one as texts that do not open.
	f.Aside = slices.DeleteFunc(f.Aside, func(text string) bool {
		g, err := decodeWhole(text)
		opens := err == nil && g.Format > f.Format
		if opens {
			f.games = append(f.games, text)
		}
		return opens
	})
	return f, nil
}

// check verifies the file's games, returns those that have a move, and sets aside those
// that do not open. One that is past a limit is too large to keep, and so is an error.
func (f *file) check(verify func(*Game) error, progress Progress) ([]entry, error) {
	games := make([]entry, 0, len(f.games))
	for i, record := range f.games {
		if err := progress(i, len(f.games)); err != nil {
			return nil, err
		}
		if err := limit.CheckCount(countMoves(record)); err != nil {
			return nil, err
		}
		g, err := decodeWhole(record)
		if err == nil {
			err = verify(g)
		}
		switch _, pastLimit := errors.AsType[*limit.Error](err); {
		case pastLimit:
			return nil, err
		case err != nil:
			f.Aside = append(f.Aside, encode(json.RawMessage(record))) // without the file's indentation
			f.damaged++
		case !g.Blank():
			if f.Format == 1 && f.Current[g.Game] == g.ID {
				f.Slots[g.Game] = freeInFormat1(g)
			}
			games = append(games, entry{g.Result(), g.encode()})
		}
	}
	return games, nil
}

// splitGames returns the list of games in a JSON object as parts of text, and its other fields.
func splitGames(text string, progress Progress) (rest map[string]json.RawMessage, games []string, err error) {
	reader := &progressReader{Reader: strings.NewReader(text), progress: progress}
	d := json.NewDecoder(reader)
	rest = map[string]json.RawMessage{}
	var value json.RawMessage
	_, err = d.Token()
	for err == nil && d.More() {
		var key json.Token
		if key, err = d.Token(); err != nil {
			break
		}
		name, _ := key.(string)
		if name != "games" || !strings.HasPrefix(strings.TrimLeft(text[d.InputOffset():], ": \t\r\n"), "[") {
			err = d.Decode(&value)
			rest[name] = slices.Clone(value)
			continue
		}
		games = []string{}
		for _, err = d.Token(); err == nil && d.More(); {
			if err = d.Decode(&value); err == nil {
				end := int(d.InputOffset())
				games = append(games, text[end-len(value):end])
			}
		}
		if err == nil {
			_, err = d.Token()
		}
	}
	if err == nil {
		_, err = d.Token()
	}
	switch {
	case reader.stopped != nil:
		return nil, nil, reader.stopped
	case err != nil || strings.TrimSpace(text[d.InputOffset():]) != "":
		return nil, nil, ErrCutFile
	}
	return rest, games, nil
}

// A progressReader reports before each read.
type progressReader struct {
	*strings.Reader
	progress Progress
	stopped  error
}

func (r *progressReader) Read(p []byte) (int, error) {
	size := int(r.Size())
	if r.stopped = r.progress(size-r.Len(), size); r.stopped != nil {
		return 0, io.ErrNoProgress
	}
	return r.Reader.Read(p)
}
