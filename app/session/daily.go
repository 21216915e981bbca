package session

import (
	"context"
	"encoding/json"
	"errors"
	"hash/fnv"
	"strconv"
	"time"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/store"
)

// The reasons for which a daily game is refused.
var (
	ErrNoDaily   = errors.New("this game has no daily game")
	ErrNoSuchDay = errors.New("there is no daily game for that date and mode yet")
)

// earliestZone is where each day begins. A friend there may send today's game to a player for whom it is still yesterday.
var earliestZone = time.FixedZone("", 14*60*60)

// DailyAddress returns the address of a date's game in a mode, or with "" in the player's own.
func (r *Rules[P, D]) DailyAddress(date, mode string) address.Address {
	if r.Daily == nil || r.Daily.Options == nil {
		mode = ""
	}
	return address.Address{Path: r.Path, Daily: date, Mode: mode}
}

func (s *Session[P, D]) openDaily(date, mode string) (task, error) {
	if s.rules.Daily == nil {
		return s.fallBack(ErrNoSuchDay)
	}
	d, err := s.env.Today(), error(nil)
	if date != address.Today {
		d, err = day.Parse(date)
	}
	options, known := s.dailyOptions(mode)
	if err != nil || !known || date != address.Today && (d < day.First || d > day.Of(s.env.Now().In(earliestZone))) {
		return s.fallBack(ErrNoSuchDay)
	}
	return s.createDaily(Request{Options: options, Daily: &d}, func(g *store.Game, line *Timeline[P]) (task, error) {
		return s.openOnlyTry(g, line, Opened, s.address), nil
	}), nil
}

// dailyOptions returns the options of a mode, or with "" the player's own.
func (s *Session[P, D]) dailyOptions(mode string) (options json.RawMessage, known bool) {
	switch {
	case s.rules.Daily.Options == nil:
		return nil, true
	case mode == "":
		return json.RawMessage(s.env.Store.Setting(s.optionsSetting())), true
	}
	chosen := s.rules.Daily.Options(mode)
	return encode(chosen), chosen != nil
}

// changeDaily leads from a daily game to the same day's with other options, which become the player's own.
func (s *Session[P, D]) changeDaily(request Request) (task, error) {
	d, err := day.Parse(s.game.Daily)
	if err != nil {
		return nil, err
	}
	request.Daily = &d
	a := s.address
	a.Mode = ""
	return s.createDaily(request, func(g *store.Game, line *Timeline[P]) (task, error) {
		s.setOwnOptions(request.Options)
		return s.openOnlyTry(g, line, Started, a), nil
	}), nil
}

func (s *Session[P, D]) startDaily(request Request) (task, error) {
	if err := s.rules.checkDaily(request); err != nil {
		return nil, err
	}
	return s.createDaily(request, func(g *store.Game, line *Timeline[P]) (task, error) {
		return s.openOnlyTry(g, line, Started, s.rules.AddressOf(g.Result())), nil
	}), nil
}

// checkDaily returns an error for a daily game that a script cannot ask for.
func (r *Rules[P, D]) checkDaily(request Request) error {
	switch {
	case r.Daily == nil:
		return ErrNoDaily
	case request.Seed != "":
		return errors.New("a daily game takes no seed")
	}
	return nil
}

func dailySeed(d day.Day) string { return "daily " + d.String() }

func (s *Session[P, D]) createDaily(request Request, created func(*store.Game, *Timeline[P]) (task, error)) task {
	request.Seed = dailySeed(*request.Daily)
	return s.create(request, func(g *store.Game, line *Timeline[P]) (task, error) {
		g.Purpose, g.Daily = store.Daily, request.Daily.String()
		g.ID = fixedID(store.Daily, []byte(g.Game+" "+g.Daily+" "+g.Mode))
		return created(g, line)
	})
}

// followDate keeps today's address true when midnight has passed. A game under
// way goes on at the address of its own day, and any other gives way to the new day's.
func (s *Session[P, D]) followDate() (task, error) {
	switch {
	case !s.shown || s.game == nil || s.address.Daily != address.Today || s.game.Daily == s.env.Today().String():
		return nil, nil
	case s.game.UnderWay():
		s.setAddress(s.rules.AddressOf(s.game.Result()), false)
		return nil, nil
	}
	return s.open()
}

// fixedID returns the id that a game gets in every tab, so that they all play the same one.
func fixedID(purpose store.Purpose, key []byte) string {
	hash := fnv.New64a()
	hash.Write(key)
	return string(purpose) + "-" + strconv.FormatUint(hash.Sum64(), 36)
}

// openOnlyTry shows the player's try at a daily game or a challenge. It is fresh if there is none yet.
func (s *Session[P, D]) openOnlyTry(fresh *store.Game, line *Timeline[P], cause Cause, a address.Address) task {
	return func(context.Context) step {
		s.env.Store.LoadResults()
		id := fresh.ID
		if try := Try(s.env.Store.Results(fresh.Game), fresh.Result()); try != nil {
			id = try.ID
		}
		begun, err := s.env.Store.Find(id)
		return func() (task, error) {
			g := fresh
			renewed := err == nil && cause == Started && begun.Blank()
			if renewed {
				begun.Setup = fresh.Setup // options that leave the mode as it is apply until the first move
			}
			if err == nil {
				var begunLine *Timeline[P]
				if begunLine, err = s.rules.Replay(begun); err == nil {
					g, line = begun, begunLine
				}
			}
			if errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrNewer) {
				s.env.Store.SetAside(fresh.Game, id, err)
			}
			if g != s.game || renewed {
				s.switchTo(g, line, cause)
			}
			s.setAddress(a, cause == Started)
			return nil, nil
		}
	}
}

// Try returns the result that stands for the same daily game or challenge as
// like, or nil. Of several, it is the first that was finished, or else the latest.
func Try(results []*store.Result, like store.Result) (try *store.Result) {
	for _, r := range results {
		same := store.RootID(r.ID) == like.ID || like.Daily != "" && r.Daily == like.Daily && r.Mode == like.Mode
		if same && (try == nil || !try.Over) {
			try = r
		}
	}
	return try
}
