package backup

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"quartet/app/saved"
	"quartet/app/store"
)

// An archivePage is some games of the earlier archive, with what the other databases have under their ids.
type archivePage struct {
	ids                           []string
	documents, lines, assessments []string // "" where there is none
}

// takeArchive moves the archive's games into the store, and reports whether it had any.
func (m *Migration) takeArchive(ctx context.Context) (found bool, err error) {
	for after := ""; ; {
		ids, _, err := scan(ctx, m.From.Archive, after)
		if err != nil || len(ids) == 0 {
			return found, err
		}
		found, after = true, ids[len(ids)-1]

		page, err := m.readArchive(ctx, ids)
		if err != nil {
			return found, err
		}
		var batch store.Batch
		games := map[string]*earlierGame{}
		page.addTo(&batch, games)
		m.addGames(&batch, games)
		if err := m.keep(ctx, batch); err != nil {
			return found, err
		}
		if err := m.removePage(ctx, page); err != nil {
			return found, err
		}
	}
}

func (m *Migration) readArchive(ctx context.Context, ids []string) (page archivePage, err error) {
	page.ids = ids
	page.documents, err = get(ctx, m.From.Archive, ids)
	if err != nil {
		return page, err
	}
	page.lines, err = get(ctx, m.From.Lines, ids)
	if err != nil {
		return page, err
	}
	page.assessments, err = get(ctx, m.From.Assessments, ids)
	return page, err
}

// addTo puts each of the page's games into games, by its former id, unless that has a later copy.
// The assessments and the games that do not open go into the batch.
func (page archivePage) addTo(batch *store.Batch, games map[string]*earlierGame) {
	batch.Cached = map[string]string{}
	for i, id := range page.ids {
		g, err := decodeEarlier([]byte(page.documents[i]))
		switch {
		case page.documents[i] == "":
		case err != nil:
			addDamaged(batch, page.documents[i], page.lines[i])
		case g.laterThan(games[id]):
			games[id] = g
		}
		if g := games[id]; g != nil && json.Valid([]byte(page.assessments[i])) {
			batch.Cached[store.AssessmentsCache+"/"+g.Result().Key()] = page.assessments[i]
		}
	}
}

// addDamaged sets aside a document that does not open. If its line can be read, its result still stands.
func addDamaged(batch *store.Batch, document, line string) {
	text := document
	_ = json.Unmarshal([]byte(document), &text) // what was set aside before is a JSON string
	batch.Aside = append(batch.Aside, text)
	if r, ok := decodeLine(line); ok {
		batch.Games = append(batch.Games, saved.Game{ID: r.ID, Reports: []saved.Report{{Result: r}}})
	}
}

// keep returns once the store has a batch on the disk. Only then may it leave its old place.
func (m *Migration) keep(ctx context.Context, batch store.Batch) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	batch.Durable = true
	_, err := m.Store.Merge(batch).Wait(ctx)
	return err
}

// removePage takes a page out of the earlier databases.
func (m *Migration) removePage(ctx context.Context, page archivePage) error {
	if err := remove(ctx, m.From.Archive, page.ids, page.documents); err != nil {
		return err
	}
	return errors.Join(
		remove(ctx, m.From.Lines, page.ids, page.lines),
		remove(ctx, m.From.Assessments, page.ids, page.assessments),
	)
}

// scan returns the first few texts of a database that come after a key.
func scan(ctx context.Context, db store.Database, after string) (keys, texts []string, err error) {
	err = db.Read(ctx, func(tx store.Tx) (err error) {
		keys, texts, err = tx.Scan("", after, archiveBatch)
		return err
	})
	return keys, texts, err
}

func get(ctx context.Context, db store.Database, keys []string) ([]string, error) {
	texts := make([]string, len(keys))
	err := db.Read(ctx, func(tx store.Tx) error {
		found, err := tx.Get(keys...)
		copy(texts, found)
		return err
	})
	return texts, err
}

// remove deletes the keys that still have these texts. A tab of an earlier release may have written others since.
func remove(ctx context.Context, db store.Database, keys, texts []string) error {
	if strings.Join(texts, "") == "" {
		return nil
	}
	return db.Write(ctx, false, func(tx store.Tx) error {
		now, err := tx.Get(keys...)
		for i, text := range now {
			if text != "" && text == texts[i] {
				tx.Delete(keys[i])
			}
		}
		return err
	})
}
