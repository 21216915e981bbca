package devices

import (
	"context"
	"slices"

	"quartet/app/saved"
)

// records returns the game that holds a mode's record, if any does, and the others that hold one by the game's own figures.
// Of games that tie, the oldest holds it, so that the same one travels each time.
func (d *Devices) records(ctx context.Context, g Game, mode string) (best, others []saved.Result, err error) {
	st, measure := d.Env.Store, g.Measure(mode)
	tally := st.Tally(g.Name, mode)
	record, hasRecord := tally.Best(measure)
	if !hasRecord {
		return nil, nil, nil
	}

	names := slices.Concat(g.Lowest, g.Highest)
	holders := make([]saved.Result, len(names))
	err = st.ScanHistory(ctx, g.Name, mode, func(r saved.Result) {
		unaided, setsRecords := r.Unaided()
		if !setsRecords || !travels(r) {
			return
		}
		if value, ok := measure.Of(unaided); ok && value == record {
			best = []saved.Result{outcome(r)}
		}
		if len(names) == 0 {
			return
		}
		figures := g.Figures(r)
		for i, name := range names {
			extreme := tally.Series[name].High
			if i < len(g.Lowest) {
				extreme = tally.Series[name].Low
			}
			if value, ok := figures[name]; ok && value == extreme {
				holders[i] = outcome(r)
			}
		}
	})
	for _, r := range holders {
		if r.ID != "" && !slices.Contains(best, r) && !slices.Contains(others, r) {
			others = append(others, r)
		}
	}
	return best, others, err
}

// travels reports whether a result can go as a record. A daily game under way can't, since its day would be done.
func travels(r saved.Result) bool {
	if r.Purpose == saved.Daily {
		return r.Decided() && r.Source != saved.Brief
	}
	return saved.IsFreeID(saved.Root(r.ID))
}
