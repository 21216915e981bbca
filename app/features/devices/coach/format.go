package coach

import (
	"time"

	"quartet/app/day"
	"quartet/app/saved"
	"quartet/rules/game"
)

// This file is the format of a link, for encoding and decoding alike: see [stream].
// Any change to it needs a new version.

// commonNames need not be spelled. Any other name travels too, in a few bytes more.
const commonNames = `word mines twenty48 name language theme palette on off light dark system standard contrast en is sv it fr
	en-5 is-5 sv-5 it-5 fr-5 4 sprint campo-1 classic-9x9-10 classic-16x16-40 classic-30x16-99
	classic-9x9-10-ng classic-16x16-40-ng classic-30x16-99-ng
	classic-10x14-24-ng word-options twenty48-options {"size":4} twenty48-letters twenty48-quiet twenty48-speed
	mines-no-guess mines-flagging mines-zoom mines-click-chords mines-questions mines-review-odds`

// contents is what a link has, in the order of its bytes.
type contents struct {
	players  []string
	settings []setting
	entries  []entry
	records  []saved.Result
	series   []series
}

type setting struct{ name, value string }

type entry struct {
	name string
	saved.Entry
}

// A series is the daily results of one mode of a game.
type series struct {
	game, mode  string
	first, last day.Day
	results     map[day.Day]saved.Result
}

// lastDay is later than any player's today, and keeps a date within four digits.
const lastDay day.Day = 100_000

func (s *stream) contents(c contents) (passed contents) {
	passed.players = list(s, c.players, func(id string) string { return s.spelled("id", id) })
	passed.settings = list(s, c.settings, func(st setting) setting { return setting{s.name(st.name), s.name(st.value)} })
	var last entry
	passed.entries = list(s, c.entries, func(e entry) entry {
		last = s.entry(e, last)
		return last
	})
	passed.records = list(s, c.records, s.record)

	filled := map[gameDay]bool{}
	passed.series = list(s, c.series, func(each series) series { return s.series(each, filled) })
	return passed
}

// entry passes what sets an entry apart from the one before it. Many have no value but the moment of their edit.
func (s *stream) entry(e, before entry) (passed entry) {
	shared := 0
	for shared < min(len(e.name), len(before.name)) && e.name[shared] == before.name[shared] {
		shared++
	}
	prefix := before.name[:min(s.number("prefix", shared), len(before.name))]
	passed.name = prefix + s.spelled("text", e.name[shared:])
	passed.Edited = before.Edited + int64(s.signed("edited", int(e.Edited-before.Edited)))
	passed.Value = saved.Encode(passed.Edited)
	if !s.flag("moment", string(e.Value) == string(passed.Value)) {
		passed.Value = []byte(s.spelled("text", string(e.Value)))
	}
	return passed
}

// A gameDay is one day of a game, in whatever mode.
type gameDay struct {
	game string
	day  day.Day
}

// series passes a flag for each day, and the results that there are. A day that
// an earlier series of the game has filled is seldom played again, so it has odds of its own.
func (s *stream) series(given series, filled map[gameDay]bool) series {
	passed := series{game: s.name(given.game), mode: s.name(given.mode), results: map[day.Day]saved.Result{}}
	passed.first = s.day(given.first)
	passed.last = s.day(given.last)
	played, kind := true, "played "+passed.game+" "+passed.mode
	for i := range s.upTo(int(passed.last-passed.first) + 1) {
		d := passed.first + day.Day(i)
		r, has := given.results[d]
		played = s.bit(kind, oneIf(played)+2*oneIf(filled[gameDay{passed.game, d}]), has)
		if played {
			filled[gameDay{passed.game, d}] = true
			passed.results[d] = s.result(daily(passed.game, passed.mode, d), d, r)
		}
	}
	return passed
}

func (s *stream) day(d day.Day) day.Day { return min(day.Day(s.number("day", int(d))), lastDay) }

// daily returns what all results of a daily game have.
func daily(name, mode string, d day.Day) (r saved.Result) {
	r.Game, r.Mode, r.Purpose, r.Daily = name, mode, saved.Daily, d.String()
	r.ID = saved.Start{Game: name, Mode: mode, Daily: r.Daily}.ID()
	return r
}

// record passes a result of any day. A free game has its id, so that it is counted once when its moves follow.
func (s *stream) record(r saved.Result) saved.Result {
	name, mode, d := s.name(r.Game), s.name(r.Mode), s.day(dayOf(r))
	passed := daily(name, mode, d)
	if s.flag("free", r.Purpose == saved.Free) {
		passed.ID, passed.Purpose, passed.Daily = s.spelled("id", r.ID), saved.Free, ""
	}
	return s.result(passed, d, r)
}

// The statuses, in the order of their numbers. The last stands for no unaided part.
var statuses = []game.Status{game.Lost, game.Won, game.Playing, ""}

func (s *stream) status(kind string, status game.Status) game.Status {
	for _, each := range statuses[:len(statuses)-1] {
		if s.flag(kind+string(each), status == each) {
			return each
		}
	}
	return ""
}

// movesBits is enough for the moves of a win that a tally has by their number.
const movesBits = 4

// result passes how a game of a day went, and returns it added to what is known of that game.
func (s *stream) result(known saved.Result, d day.Day, r saved.Result) saved.Result {
	passed, name := known, known.Game+" "
	passed.Over = true
	passed.Status = s.status(name, r.Status)
	passed.Extra = s.flag(name+known.Mode+" extra", r.Extra)
	passed.Assisted = s.flag(name+"assisted", r.Assisted)
	if passed.Assisted {
		passed.UnaidedStatus = s.status(name+"unaided ", r.UnaidedStatus)
	}
	if s.flag("late", r.Daily != "" && r.Began > r.Daily) {
		d++
	}
	passed.Began = d.String()

	if s.flag("brief", r.Source == saved.Brief) {
		return s.brief(passed, d, r)
	}
	passed.Source = saved.FromDevice
	passed.Played = s.number(name+"moves", r.Played)
	passed.Score = passed.Played
	if s.flag(name+"scored", r.Score != r.Played) {
		passed.Score = s.number(name+"score", r.Score)
	}
	if passed.Assisted {
		passed.UnaidedScore = s.number(name+"score", r.UnaidedScore)
	}
	passed.Millis = s.number(name+"millis", r.Millis)
	passed.Detail = s.spelled(name+"detail", r.Detail)
	midnight := d.Time().Unix()
	passed.Updated = 1000 * (midnight + int64(s.signed("finished", int(r.Updated/1000-midnight))))
	return passed
}

// brief passes the moves of a short win, for the distribution of guesses. The game is taken to have ended at noon.
func (s *stream) brief(passed saved.Result, d day.Day, r saved.Result) saved.Result {
	passed.Source, passed.Updated = saved.Brief, d.Time().Add(12*time.Hour).UnixMilli()
	if passed.Status == game.Won && s.flag(passed.Game+" short", r.Played > 0 && r.Played < 1<<movesBits) {
		passed.Played = s.symbol(passed.Game+" guesses", movesBits, r.Played)
	}
	return passed
}
