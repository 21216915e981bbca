package backup

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"

	"quartet/app/limit"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/task"
)

// batchBytes is how much of a file goes into the database in one transaction.
const batchBytes = 512 << 10

// maxLines bounds the lines of one game, since merging compares each with every other. A real game has a few at most.
const maxLines = 100

// Rules is what the rest of the site knows of the data that comes from outside.
type Rules interface {
	// Verify replays an attempt, and sets its outcome to the true one.
	Verify(*saved.Attempt) error
	// Complete gives an attempt of an earlier format the detail that those did not keep.
	Complete(*saved.Attempt)
	// Accepts reports whether a value belongs under a key of a feature's bucket.
	Accepts(bucket, key string, value json.RawMessage) bool
	// DailyOptions returns the setting that would make an attempt's options those of the player's daily game, or "".
	DailyOptions(saved.Attempt) (name, value string)
}

// A Report says what an import did.
type Report struct {
	Added    int               // games that were new here, or further on
	Puzzles  int               // likewise
	Aside    int               // records that do not open, and were set aside
	TooLarge []TooLarge        // games that were left out
	Settings map[string]string // those in the file that differ from the player's own, and were not taken
}

// TooLarge names a game that is past a limit.
type TooLarge struct {
	ID    string `json:"id"`
	Game  string `json:"game"`
	Began string `json:"began"`

	Limit *limit.Error `json:"-"`
}

// Import merges an export of any format into the store. The player's settings stay, and so does a
// game in a slot that has a move. A file that is refused changes nothing. After any other error the
// games in the report are in, and importing the file again adds the rest. Without one, all is on the disk.
func Import(ctx context.Context, st *store.Store, rules Rules, source *io.SectionReader, progress Progress) (Report, error) {
	const reading = 0.25 // of the time
	f, err := readFile(ctx, source, func(ctx context.Context, done float64) { progress(ctx, reading*done) })
	if err != nil {
		return Report{}, err
	}
	if err := st.Ready(ctx); err != nil {
		return Report{}, err
	}

	im := &importer{store: st, rules: rules, file: f, named: f.ids(), earlier: map[string]*earlierGame{}}
	err = im.addGames(ctx, func(ctx context.Context, done float64) { progress(ctx, reading+(1-reading)*done) })
	if err == nil {
		err = im.addEntries(ctx)
	}
	// What has been added is counted and kept even if the player has cancelled the rest.
	merged := im.wait()
	finished := st.FinishMerging(context.WithoutCancel(ctx))
	return im.report, cmp.Or(err, merged, finished)
}

// An importer merges one file into a store.
type importer struct {
	store  *store.Store
	rules  Rules
	file   *file
	report Report

	batch   store.Batch
	merging *task.Task[int]         // the batch before it, until the store has taken that
	named   []string                // the ids in the slots of an earlier format
	earlier map[string]*earlierGame // by id: those games
}

func (im *importer) addGames(ctx context.Context, progress Progress) error {
	im.batch.Aliases = im.file.Aliases
	maps.DeleteFunc(im.batch.Aliases, func(former, present string) bool {
		return !saved.IsName(former) || !saved.IsID(present)
	})
	for _, text := range im.file.Aside {
		im.addAside(text)
	}
	size := 0
	for i, at := range im.file.games {
		text, err := im.file.record(at)
		if err != nil {
			return err
		}
		im.addRecord(text)
		size += len(text)
		if size >= batchBytes {
			size = 0
			if err := im.send(); err != nil {
				return err
			}
		}
		progress(ctx, float64(i+1)/float64(len(im.file.games)))
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return im.commit()
}

// send hands the batch to the store, once that has taken the last. The database writes it while the next is read.
func (im *importer) send() error {
	if err := im.wait(); err != nil {
		return err
	}
	im.merging = im.store.Merge(im.batch)
	im.batch = store.Batch{}
	return nil
}

// wait returns once the store has taken the last batch. Even a cancelled import waits, so that its report is true.
func (im *importer) wait() error {
	if im.merging == nil {
		return nil
	}
	added, err := im.merging.Wait(context.Background())
	im.report.Added += added
	im.merging = nil
	return err
}

// commit returns once the store has taken the batch.
func (im *importer) commit() error {
	if err := im.send(); err != nil {
		return err
	}
	return im.wait()
}

// addAside keeps a text that the file had set aside. A tab of format 1 sets aside the games of format 2, which open now.
func (im *importer) addAside(text string) {
	if g, err := decodeEarlier([]byte(text)); err == nil && g.Format > im.file.Format {
		im.addRecord([]byte(text))
		return
	}
	im.batch.Aside = append(im.batch.Aside, text)
}

// addRecord adds one of the file's games to the batch, or else to the report.
func (im *importer) addRecord(text []byte) {
	// Moves take many times their size in memory, so they are counted before they are read.
	err := limit.CheckCount(bytes.Count(text, []byte(`",`)))
	switch {
	case err != nil:
	case im.file.Format < Format:
		err = im.addEarlier(text)
	default:
		err = im.addGame(text)
	}

	if pastLimit, ok := errors.AsType[*limit.Error](err); ok {
		im.report.TooLarge = append(im.report.TooLarge, nameOf(text, pastLimit))
	} else if err != nil {
		im.setAside(text)
	}
}

func (im *importer) setAside(text []byte) {
	im.batch.Aside = append(im.batch.Aside, string(saved.Encode(json.RawMessage(text)))) // without the file's indentation
	im.report.Aside++
}

func (im *importer) addGame(text []byte) error {
	var g saved.Game
	if err := json.Unmarshal(text, &g); err != nil {
		return err
	}
	if err := g.Check(); err != nil {
		return err
	}
	if len(g.Lines) > maxLines {
		return saved.ErrDamaged
	}
	for i := range g.Lines {
		if err := im.rules.Verify(&g.Lines[i]); err != nil {
			return err
		}
	}
	g.Lines = slices.DeleteFunc(g.Lines, func(line saved.Attempt) bool { return line.Blank() })
	if !g.Empty() {
		im.batch.Games = append(im.batch.Games, g)
	}
	return nil
}

func (im *importer) addEarlier(text []byte) error {
	g, err := decodeEarlier(text)
	if err == nil {
		err = im.rules.Verify(&g.Attempt)
	}
	if err != nil {
		return err
	}
	g.addTo(&im.batch)
	if slices.Contains(im.named, g.formerID) {
		im.earlier[g.formerID] = g
	}
	return nil
}

// nameOf returns what names the game in a record of any format.
func nameOf(text []byte, pastLimit *limit.Error) TooLarge {
	var record struct {
		TooLarge
		Lines []TooLarge `json:"lines"`
	}
	_ = json.Unmarshal(text, &record) // a field that can't be read is left out of the name
	name := record.TooLarge
	if len(record.Lines) > 0 {
		name = record.Lines[0]
	}
	name.Limit = pastLimit
	return name
}
