// Package backup moves the player's data into and out of the store: it exports
// and imports files, and takes up what earlier releases have left in the browser.
package backup

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"quartet/app/saved"
	"quartet/app/store"
)

// Format is the version of the stored data and of an export.
const Format = 3

// MaxFile is the size of the largest file that is imported.
const MaxFile = 50_000_000

// ErrPartial is the error of an export that lacks the database's games.
var ErrPartial = errors.New("the history could not be read")

// A Progress is told how much of a long task is done, from 0 to 1. It may wait.
type Progress func(ctx context.Context, done float64)

// Files is where an export is written.
type Files interface {
	io.Writer
	// Next begins a file. It is called before the first too.
	Next()
}

// A header is all of an export but its games and what is set aside.
type header struct {
	Format  int                    `json:"quartet"`
	Entries map[string]saved.Entry `json:"entries"`
	Aliases map[string]string      `json:"aliases,omitempty"` // present ids, by those of earlier formats
}

// Export writes everything as a JSON file, with what storage has refused to take. If that would
// have more than limit bytes, it writes several that do not, to be imported in any order.
// With [ErrPartial] it has still written all that this tab has.
func Export(ctx context.Context, st *store.Store, to Files, limit int, progress Progress) error {
	if err := st.Ready(ctx); err != nil {
		return err
	}
	aliases, aliasErr := st.Aliases(ctx)
	head := string(saved.Encode(header{Format: Format, Entries: exportedEntries(st), Aliases: aliases}))
	w := &fileWriter{files: to, opening: strings.TrimSuffix(head, "}") + `,"games":[`, limit: limit}
	w.buffer = bufio.NewWriterSize(to, 1<<20)
	w.open()

	var damaged []string
	done, total := 0, st.Count()
	gamesErr := st.ScanGames(ctx, func(text string) error {
		if json.Valid([]byte(text)) {
			w.addGame(text) // as it is: decoding would take ten times as long
		} else {
			damaged = append(damaged, text)
		}
		done++
		progress(ctx, float64(done)/float64(max(done, total)))
		return ctx.Err()
	})
	for _, text := range damaged {
		w.addAside(text)
	}
	asideErr := st.ScanAside(ctx, func(text string) error {
		w.addAside(text)
		return ctx.Err()
	})

	if err := cmp.Or(ctx.Err(), w.close()); err != nil {
		return err
	}
	if err := errors.Join(aliasErr, gamesErr, asideErr); err != nil {
		return errors.Join(ErrPartial, err)
	}
	return nil
}

// exportedEntries leaves out the slots of games that have nothing in them, since those are in no export.
func exportedEntries(st *store.Store) map[string]saved.Entry {
	entries := st.Entries()
	for name, slot := range st.Slots().All() {
		if slot.Empty() {
			delete(entries, store.SlotsBucket+"/"+name)
		}
	}
	return entries
}

// A fileWriter writes games, and then what is set aside, to files of at most
// limit bytes. A record that is too large for any gets a file of its own.
type fileWriter struct {
	files   Files
	buffer  *bufio.Writer // keeps the first error
	opening string        // a file up to its first game
	limit   int

	size    int  // of the present file
	records int  // in its present list
	inAside bool // its list of games has been closed
}

const (
	asideOpening = `],"aside":[`
	fileClosing  = "]}\n"
)

func (w *fileWriter) write(text string) {
	w.size += len(text)
	_, _ = w.buffer.WriteString(text)
}

func (w *fileWriter) open() {
	w.files.Next()
	w.size, w.records, w.inAside = 0, 0, false
	w.write(w.opening)
}

func (w *fileWriter) close() error {
	w.write(fileClosing)
	return w.buffer.Flush()
}

// makeRoom begins another file unless the present one is empty, or can take so many more bytes.
func (w *fileWriter) makeRoom(size int) {
	if w.size > len(w.opening) && w.size+len(asideOpening)+size+len(fileClosing) > w.limit {
		_ = w.close() // the last close gives the error again
		w.open()
	}
}

func (w *fileWriter) addGame(record string) {
	w.makeRoom(len(record))
	w.add(record)
}

func (w *fileWriter) addAside(text string) {
	record := string(saved.Encode(text))
	w.makeRoom(len(record))
	if !w.inAside {
		w.write(asideOpening)
		w.records, w.inAside = 0, true
	}
	w.add(record)
}

func (w *fileWriter) add(record string) {
	if w.records > 0 {
		w.write(",")
	}
	w.write(record)
	w.records++
}
