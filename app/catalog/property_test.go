package catalog_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"quartet/app/catalog"
	"quartet/app/link"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/store"
	"quartet/app/store/storetest"
	"quartet/rules/game"
)

// A bot plays one game at random, from options that need no worker and no word list.
type bot struct {
	options []string
	move    func(*game.Chance) string // it need not be legal
}

var bots = map[string]bot{
	"rps": {
		[]string{`{"bestOf":9}`, `{"bestOf":5,"opponent":"adaptive"}`, `{"endless":true,"opponent":"adaptive"}`},
		func(c *game.Chance) string { return pick(c, append(slices.Repeat([]string{"1", "2", "3"}, 9), "stop")) },
	},
	"word": {
		[]string{`{"lang":"sv","answer":"hallå"}`, `{"lang":"en","answer":"books","rule":"hard"}`, `{"lang":"is","answer":"þorsk","rule":"strict"}`},
		func(c *game.Chance) string {
			return pick(c, []string{"HALLÅ", "BOOKS", "ÞORSK", "RISKS", "TERSE", "STEER", "HALLS", "MOODY", "LOOKS", "TORSK"})
		},
	},
	"mines": {
		[]string{`{"mode":"campo","level":3}`, `{"mode":"classic","width":9,"height":9,"mines":6,"noGuess":false}`, `{"mode":"classic","layout":["*...","..*.","...."]}`},
		func(c *game.Chance) string {
			return fmt.Sprint(pick(c, []string{"open", "flag", "chord"}), " ", c.IntN(9), " ", c.IntN(9))
		},
	},
	"twenty48": {
		[]string{`{"size":3}`, `{"size":6}`, `{"grid":[[1024,1024,0],[0,0,0],[0,2,0]]}`},
		func(c *game.Chance) string { return pick(c, []string{"up", "down", "left", "right"}) },
	},
}

func pick[T any](c *game.Chance, from []T) T { return from[c.IntN(len(from))] }

// listless is the word game with no word list, which only a browser can fetch.
type listless struct{ referee.Rules }

func (listless) Admit(_ referee.Position, _, move string) (referee.Admission, error) {
	return referee.Admission{Move: move}, nil
}

func rulesOf(name string) referee.Rules {
	games := catalog.Games()
	rules := games[slices.IndexFunc(games, func(e *stage.Entry) bool { return e.Name() == name })].Rules
	if name == "word" {
		return listless{rules}
	}
	return rules
}

func verify(g *store.Game) error { return referee.Verify(rulesOf(g.Game), g) }

// openTable opens a game's table in a new tab.
func openTable(profile *storetest.Profile, name string) *referee.Table {
	table := referee.NewTable(rulesOf(name), referee.World{
		Store: profile.Open().Store, Random: profile.NewID, Go: func(work func()) { work() },
		Now: func() time.Time { return time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC) }, Uptime: func() time.Duration { return 0 },
	})
	table.Refresh()
	return table
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func stateOf(t *testing.T, at referee.Position) string {
	t.Helper()
	data, err := json.Marshal(at.State(referee.Desk{}))
	must(t, err)
	return string(data)
}

func checkState(t *testing.T, what string, at referee.Position, want string) {
	t.Helper()
	if got := stateOf(t, at); got != want {
		t.Fatalf("%s gives\n%s\nwant\n%s", what, got, want)
	}
}

// A played game was played by a bot.
type played struct {
	profile *storetest.Profile
	table   *referee.Table
	record  game.Record
	states  []string // after 0, 1, 2, ... moves
	chance  *game.Chance
}

func (p played) last() string { return p.states[len(p.states)-1] }

// forEachGame checks a property on seeded random games of every kind.
func forEachGame(t *testing.T, property func(*testing.T, played)) {
	for _, entry := range catalog.Games() {
		name := entry.Name()
		bot, ok := bots[name]
		if !ok {
			t.Fatalf("%s has no bot", name)
		}
		for seed := range 18 {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				p := played{profile: storetest.NewProfile("id"), chance: new(game.NewChance(t.Name()))}
				p.table = openTable(p.profile, name)
				must(t, p.table.Start(referee.Request{Options: json.RawMessage(bot.options[seed%len(bot.options)]), Seed: strconv.Itoa(seed)}))
				p.states = []string{stateOf(t, p.table.Position())}
				for tries := p.chance.IntN(400); tries > 0 || len(p.states) == 1; tries-- {
					err := p.table.Play(bot.move(p.chance), false)
					if p.table.Game().Played == len(p.states) {
						p.states = append(p.states, stateOf(t, p.table.Position()))
					} else if err != nil {
						checkState(t, "a refused move", p.table.Position(), p.last())
					}
				}
				var err error
				p.record, err = p.table.Record()
				must(t, err)
				property(t, p)
			})
		}
	}
}

func TestReplayGivesTheSameStates(t *testing.T) {
	forEachGame(t, func(t *testing.T, p played) {
		line, err := referee.NewTimeline(rulesOf(p.record.Game), p.record)
		must(t, err)
		for n, want := range p.states {
			checkState(t, fmt.Sprint("move ", n), line.At(n), want)
		}
	})
}

func TestDecodingUndoesEncoding(t *testing.T) {
	forEachGame(t, func(t *testing.T, p played) {
		name := p.record.Game
		checkState(t, "a reload", openTable(p.profile, name).Position(), p.last())

		fragment, err := link.Encode(p.record)
		must(t, err)
		record, err := link.Decode(fragment)
		must(t, err)
		friend := openTable(storetest.NewProfile("friend"), name)
		must(t, friend.Open(record, true))
		checkState(t, "a link", friend.Position(), p.last())

		export, elsewhere := p.profile.Open().Export(), storetest.NewProfile("other")
		_, err = elsewhere.Open().Import(export, verify)
		must(t, err)
		checkState(t, "an import", openTable(elsewhere, name).Position(), p.last())
		if again := elsewhere.Open().Export(); !bytes.Equal(again, export) {
			t.Errorf("exported again as\n%s\nwant\n%s", again, export)
		}
	})
}

func TestUndoNeverRerolls(t *testing.T) {
	forEachGame(t, func(t *testing.T, p played) {
		if !p.table.CanUndo() {
			if p.table.Undo() == nil {
				t.Error("it allows an undo that it does not offer")
			}
			return
		}
		back := p.chance.IntN(len(p.record.Moves))
		for n := len(p.record.Moves) - 1; n >= back; n-- {
			must(t, p.table.Undo())
			checkState(t, "undo", p.table.Position(), p.states[n])
		}
		if p.table.Play(bots[p.record.Game].move(p.chance), false) == nil && p.table.Game().Played > back {
			must(t, p.table.Undo()) // a detour
		}
		if !bytes.Equal(p.table.Game().Setup, p.record.Setup) {
			t.Fatalf("the setup went from %s to %s", p.record.Setup, p.table.Game().Setup)
		}
		table := openTable(p.profile, p.record.Game)
		for n := back; n < len(p.record.Moves); n++ {
			must(t, table.Play(p.record.Moves[n], false))
			checkState(t, "the same move again", table.Position(), p.states[n+1])
		}
	})
}

// mutate returns text with a part cut out, doubled, or replaced by something awkward.
func mutate(c *game.Chance, text string) string {
	from := c.IntN(len(text) + 1)
	to := min(from+c.IntN(4), len(text))
	awkward := []string{"", text[from:to] + text[from:to], "0", "-1", "1", "99", "9223372036854775807", "null", "[]", "*", " ", "ß", "\u030a", "\xff"}
	return text[:from] + pick(c, awkward) + text[to:]
}

// checkSurvives replays a record from outside. It may be refused, but if it is not, it must be saved.
func checkSurvives(t *testing.T, record game.Record) {
	t.Helper()
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("%s with the moves %q: panic: %v", record.Setup, record.Moves, cause)
		}
	}()
	profile := storetest.NewProfile("id")
	table := openTable(profile, record.Game)
	if !json.Valid(record.Setup) || table.Open(record, true) != nil { // no decoder lets bad JSON by
		return
	}
	_, err := table.Puzzle()
	must(t, err)
	reloaded := openTable(profile, record.Game).Position()
	if reloaded == nil {
		t.Fatalf("%s with the moves %q opens, but not after a reload", record.Setup, record.Moves)
	}
	checkState(t, "a reload", reloaded, stateOf(t, table.Position()))
}

func TestMutatedRecordsNeverPanic(t *testing.T) {
	forEachGame(t, func(t *testing.T, p played) {
		for range 100 {
			record := p.record
			record.Moves = slices.Clone(record.Moves[:1+p.chance.IntN(min(len(record.Moves), 20))])
			switch n := p.chance.IntN(len(record.Moves)); p.chance.IntN(4) {
			case 0:
				record.Moves[n] = mutate(p.chance, record.Moves[n])
			case 1:
				record.Moves = slices.Insert(record.Moves, n, pick(p.chance, p.record.Moves))
			default:
				record.Setup = json.RawMessage(mutate(p.chance, string(record.Setup)))
				record.Moves = record.Moves[:n]
			}
			checkSurvives(t, record)
		}
	})
}

func FuzzRecord(f *testing.F) {
	games := catalog.Games()
	for _, sample := range linkSamples(f) {
		record, _ := link.Decode(sample.Fragment)
		kind := slices.IndexFunc(games, func(e *stage.Entry) bool { return e.Name() == record.Game })
		f.Add(uint(kind), string(record.Setup), strings.Join(record.Moves, ","))
	}
	f.Fuzz(func(t *testing.T, kind uint, setup, moves string) {
		checkSurvives(t, game.Record{
			Game: games[kind%uint(len(games))].Name(), Setup: json.RawMessage(setup),
			Moves: strings.FieldsFunc(moves, func(r rune) bool { return r == ',' }),
		})
	})
}
