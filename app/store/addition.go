package store

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"quartet/app/saved"
)

// ReceiptsBucket has an entry for each [Addition] that can be undone.
const ReceiptsBucket = DevicePrefix + "receipts"

// An Addition is data from outside that can be taken back without a trace.
// A removal's mark would travel on, and take the same data from a device where it is genuine.
type Addition struct {
	Reports []saved.Report         `json:"reports"` // the player's own
	Entries map[string]saved.Entry `json:"entries"` // by bucket, "/" and key
}

// A swap is what one addition has put in, and what that took the place of.
type swap struct {
	Added    Addition `json:"added"`
	Replaced Addition `json:"replaced"`
}

// Apply puts in an addition's entries, and those of its reports that improve on the player's results. It keeps
// a receipt under a key, by which [Store.Undo] takes that back, and drops the expired receipts. Then all is on the disk.
func (s *Store) Apply(ctx context.Context, a Addition, key string, receipt any, expired []string) error {
	return s.revise(ctx, func(w *writer) error {
		done, err := w.addReports(a.Reports)
		if err != nil {
			return err
		}
		done.Added.Entries, done.Replaced.Entries = a.Entries, map[string]saved.Entry{}
		for name, e := range a.Entries {
			if old := s.entries[entryPrefix+name]; old != nil {
				done.Replaced.Entries[name] = old.Entry
			}
			w.tx.Put(entryPrefix+name, string(saved.Encode(e)))
		}
		for _, old := range expired {
			w.dropReceipt(old)
		}
		w.tx.Put(undoPrefix+key, string(saved.Encode(done)))
		w.tx.Put(entryPrefix+ReceiptsBucket+"/"+key, string(saved.Encode(saved.Entry{Value: saved.Encode(receipt)})))
		return nil
	})
}

func (w *writer) addReports(reports []saved.Report) (done swap, err error) {
	err = w.update(idsOf(reports), func(i int, g saved.Game) saved.Game {
		r := reports[i]
		own, tried := g.OwnResult()
		next := withOwnReport(g, r)
		if tried && !r.Improves(own) || next.Check() != nil { // or the game would be set aside as damaged
			return g
		}
		done.Added.Reports = append(done.Added.Reports, r)
		if old, ok := g.OwnReport(); ok {
			done.Replaced.Reports = append(done.Replaced.Reports, old)
		}
		return next
	})
	return done, err
}

// Undo puts back what the addition with a receipt has replaced, except where that has changed again since.
func (s *Store) Undo(ctx context.Context, key string) error {
	return s.revise(ctx, func(w *writer) error {
		texts, err := w.tx.Get(undoPrefix + key)
		if err != nil {
			return err
		}
		var done swap
		_ = json.Unmarshal([]byte(texts[0]), &done) // another tab may have taken it back
		w.dropReceipt(key)
		w.restoreEntries(done)
		return w.restoreReports(done)
	})
}

func (w *writer) restoreEntries(done swap) {
	for name, added := range done.Added.Entries {
		now := w.store.entries[entryPrefix+name]
		if now == nil || now.Stamp != added.Stamp || string(now.Value) != string(added.Value) {
			continue
		}
		if old, ok := done.Replaced.Entries[name]; ok {
			w.tx.Put(entryPrefix+name, string(saved.Encode(old)))
			continue
		}
		w.tx.Delete(entryPrefix + name)
		w.store.host.Local.Remove(settingPrefix + strings.TrimPrefix(name, SettingsBucket+"/")) // or that copy would be taken up
	}
}

func (w *writer) restoreReports(done swap) error {
	added, replaced := done.Added.Reports, map[string][]saved.Report{}
	for _, r := range done.Replaced.Reports {
		replaced[r.ID] = []saved.Report{r}
	}
	err := w.update(idsOf(added), func(i int, g saved.Game) saved.Game {
		if now, _ := g.OwnReport(); now != added[i] {
			return g
		}
		return withOwnReport(g, replaced[g.ID]...)
	})
	for id, g := range w.games {
		if g.Empty() {
			w.tx.Delete(gamePrefix + id)
		}
	}
	return err
}

func (w *writer) dropReceipt(key string) {
	w.tx.Delete(undoPrefix + key)
	w.tx.Delete(entryPrefix + ReceiptsBucket + "/" + key)
}

// revise does work that no merge could, on a database that has all of this tab's changes. Then it reads the database again.
func (s *Store) revise(ctx context.Context, work func(*writer) error) error {
	if err := s.Flush(ctx); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx) // once it is written, it is counted too
	if _, err := s.write(ctx, false, work); err != nil {
		return err
	}
	if err := s.FinishMerging(ctx); err != nil {
		return err
	}
	_, err := s.loading.Wait(ctx)
	return err
}

// withOwnReport returns a game with the player's report replaced by one, or by none.
func withOwnReport(g saved.Game, own ...saved.Report) saved.Game {
	others := g.Reports
	if len(others) > 0 && others[0].Player == "" {
		others = others[1:]
	}
	g.Reports = slices.Concat(own, others)
	return g
}

func idsOf(reports []saved.Report) (ids []string) {
	for _, r := range reports {
		ids = append(ids, r.ID)
	}
	return ids
}
