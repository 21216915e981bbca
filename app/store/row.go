package store

import (
	"strconv"
	"strings"

	"quartet/app/saved"
	"quartet/rules/game"
)

// A row is a result as the lists have it: its fields with
// commas between, none of which has a comma itself. That is read many times faster than JSON.

// rowKeys returns the keys of a result in each list that it belongs to.
func rowKeys(r saved.Result) []string {
	if r.Player != "" {
		return []string{friendPrefix + r.Game + "/" + r.Daily + "/" + r.ID + "/" + r.Player}
	}
	// All places have the same length, so the keys are in the order of [saved.SortNewestFirst].
	place := strconv.FormatInt(2*saved.MaxMillis-1-r.Updated, 16) + r.ID
	keys := []string{historyOf(r.Game, r.Mode) + place}
	switch {
	case r.Purpose == saved.Daily:
		keys = append(keys, dailyPrefix+r.Game+"/"+place)
	case r.Purpose == saved.Challenge && r.UnderWay():
		keys = append(keys, openPrefix+r.Game+"/"+place)
	}
	return keys
}

func historyOf(game, mode string) string { return historyPrefix + game + "/" + mode + "/" }

func encodeRow(r saved.Result) string {
	return strings.Join([]string{
		r.ID, r.Game, r.Mode, string(r.Purpose), r.Daily, r.Began, r.Source, r.Detail,
		string(r.Status), strconv.FormatBool(r.Over), strconv.Itoa(r.Score),
		strconv.Itoa(r.Played), strconv.Itoa(r.Millis), strconv.FormatInt(r.Updated, 10),
		strconv.FormatBool(r.Assisted), string(r.UnaidedStatus), strconv.Itoa(r.UnaidedScore),
		strconv.FormatBool(r.Extra), strconv.FormatBool(r.Rated), r.Start, r.Player,
	}, ",")
}

// decodeRow is not ok for a row that is damaged.
func decodeRow(row string) (r saved.Result, ok bool) {
	ok = true
	text := func() (field string) {
		field, row, _ = strings.Cut(row, ",")
		return field
	}
	number := func() int64 {
		n, err := strconv.ParseInt(text(), 10, 64)
		ok = ok && err == nil
		return n
	}
	r.ID, r.Game, r.Mode, r.Purpose = text(), text(), text(), saved.Purpose(text())
	r.Daily, r.Began, r.Source, r.Detail = text(), text(), text(), text()
	r.Status, r.Over, r.Score = game.Status(text()), text() == "true", int(number())
	r.Played, r.Millis, r.Updated = int(number()), int(number()), number()
	r.Assisted, r.UnaidedStatus, r.UnaidedScore = text() == "true", game.Status(text()), int(number())
	r.Extra, r.Rated, r.Start, r.Player = text() == "true", text() == "true", text(), text()
	return r, ok && r.Purpose.Known()
}

func decodeRows(rows []string) []saved.Result {
	results := make([]saved.Result, 0, len(rows))
	for _, row := range rows {
		if r, ok := decodeRow(row); ok {
			results = append(results, r)
		}
	}
	return results
}
