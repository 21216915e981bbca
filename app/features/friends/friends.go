// Package friends is the family's table: everyone's daily results by day and by week, and the
// player's record against each friend. The results come by links and from pasted chats.
package friends

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/ui"
	"quartet/rules/game"
)

// Path is where the Friends page is.
const Path = "/friends"

// A Game is one that has a table.
type Game struct {
	Name     string
	Title    func() string
	Score    func(saved.Result) string
	Measure  func(mode string) saved.Measure
	ModeName func(mode string) string

	// Address returns the address of a date's game in a mode. It is nil for a game that is played elsewhere.
	Address func(date, mode string) address.Address
	// Replay returns a friend's game as a record, given the player's own try at it, and a picture that may be nil.
	// With no report it returns the player's own. It is nil if the game shows no moves side by side.
	Replay func(own saved.Attempt, friend *saved.Report) (record game.Record, picture app.UI, ok bool)
}

// Games are all that have a table.
type Games []*Game

// Find returns the game with a name, or nil.
func (games Games) Find(name string) *Game {
	if i := slices.IndexFunc(games, func(g *Game) bool { return g.Name == name }); i >= 0 {
		return games[i]
	}
	return nil
}

// All returns the ids under which the player's friends are shown, in the order of their names.
func All(env features.Env) (ids []string) {
	people := env.Store.People()
	for id := range people.All() {
		if people.Main(id) == id && !strings.HasPrefix(id, saved.GuestPrefix) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	sort.SliceStable(ids, func(i, j int) bool {
		return strings.ToLower(nameOf(env, ids[i])) < strings.ToLower(nameOf(env, ids[j]))
	})
	return ids
}

// nameOf returns what to call the player with an id, which may be [saved.Self].
func nameOf(env features.Env, id string) string {
	if id == saved.Self {
		return i18n.T("challenge.you")
	}
	return cmp.Or(env.Store.People().NameOf(id), i18n.T("challenge.friend"))
}

// results returns the daily results of a date, or with "" of all, as far as the store has read them. Each is
// under the id that its player is shown by, and nobody has two at one start. Within a start the best is first.
func (g *Game) results(env features.Env, date string) []saved.Result {
	others, _ := env.Store.Results(store.Friends(g.Name, date))
	if len(others) == 0 {
		return nil
	}
	own, _ := env.Store.Results(store.Dailies(g.Name))
	people, mains := env.Store.People(), map[string]string{"": saved.Self}

	var all []saved.Result
	seen := map[[2]string]bool{}
	for _, r := range slices.Concat(own, others) {
		if r.Daily == "" || date != "" && r.Daily != date || r.Status == game.Playing || !r.First() {
			continue
		}
		if mains[r.Player] == "" {
			mains[r.Player] = people.Main(r.Player)
		}
		r.Player = mains[r.Player]
		if key := [2]string{r.ID, r.Player}; !seen[key] {
			seen[key] = true
			all = append(all, r)
		}
	}
	sort.Slice(all, func(i, j int) bool {
		a, b := &all[i], &all[j]
		if a.ID != b.ID {
			return a.ID < b.ID
		}
		return cmp.Or(g.Measure(a.Mode).Rank(*a, *b), strings.Compare(a.Player, b.Player)) < 0
	})
	return all
}

func isOwn(r saved.Result) bool { return r.Player == saved.Self }

// Line writes the friends' results of a date on one line, or "" if there is none. With a mode, it has only those.
func (g *Game) Line(env features.Env, date, mode string) string {
	if len(env.Store.People().All()) == 0 { // the home page of a player without friends reads nothing for them
		return ""
	}
	var scores []string
	for _, r := range g.results(env, date) {
		if !isOwn(r) && (mode == "" || r.Mode == mode) {
			scores = append(scores, g.scored(nameOf(env, r.Player), r))
		}
	}
	return firstOf(scores, " · ")
}

// firstOf joins the first few items of a list, and counts the rest.
func firstOf(items []string, separator string) string {
	const few = 4
	if len(items) > few {
		items = append(items[:few-1], "+"+i18n.Number(len(items)-few+1))
	}
	return strings.Join(items, separator)
}

func (g *Game) scored(name string, r saved.Result) string {
	return features.Scored(name, g.score(r), r)
}

// score writes a result. A lost game that is measured by time reads as lost, since its time would pass for a win.
func (g *Game) score(r saved.Result) string {
	if r.Status == game.Lost && g.Measure(r.Mode) == saved.LowTime {
		return i18n.T("status.lost")
	}
	return g.Score(r)
}

// Sheet draws the friends' results under the player's finished daily game, as a link to their table.
func (g *Game) Sheet(env features.Env, r saved.Result) app.UI {
	line := g.Line(env, r.Daily, r.Mode)
	return ui.When(line != "", func() app.UI {
		to := address.Address{Path: Path, Game: g.Name, Daily: r.Daily}
		return ui.Button{ID: "compare", Look: "friends-line"}.Link(to).Body(
			ui.Text("span", line),
			ui.Text("b", i18n.T("friends.compare")),
			ui.Icon("right"),
		)
	})
}

// HomeCard draws a link to the Friends page, once there is a friend.
func HomeCard(env features.Env) app.UI {
	ids := All(env)
	return ui.When(len(ids) > 0, func() app.UI {
		names := make([]string, len(ids))
		for i, id := range ids {
			names[i] = nameOf(env, id)
		}
		return ui.Button{ID: "home-friends", Look: "friends-line friends-card"}.Link(address.Address{Path: Path}).Body(
			ui.Icon("friends"),
			ui.Text("b", i18n.T("friends.title")),
			ui.Text("span", firstOf(names, ", ")),
			ui.Icon("right"),
		)
	})
}

// A Plain result is a friend's as the console gives it.
type Plain struct {
	Name     string      `json:"name"`
	Status   game.Status `json:"status"`
	Moves    int         `json:"moves"`
	Assisted bool        `json:"assisted"`
	Mode     string      `json:"mode"`
	Score    int         `json:"score"`
	Seconds  float64     `json:"seconds"`
}

// Plain returns the friends' results of a date.
func (g *Game) Plain(ctx context.Context, env features.Env, date string) ([]Plain, error) {
	_, err := env.Store.ReadResults(ctx, store.Friends(g.Name, date))
	plain := []Plain{}
	for _, r := range g.results(env, date) {
		if !isOwn(r) {
			plain = append(plain, Plain{
				Name:     nameOf(env, r.Player),
				Status:   r.Status,
				Moves:    r.Played,
				Assisted: r.Assisted,
				Mode:     r.Mode,
				Score:    r.Score,
				Seconds:  float64(r.Millis) / 1000,
			})
		}
	}
	return plain, err
}
