package catalog_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/catalog"
	"quartet/app/console"
	"quartet/app/i18n"
	"quartet/app/link"
	"quartet/app/parts"
	"quartet/app/session"
	"quartet/app/shell"
	"quartet/rules/game"
)

// A bot plays one game at random.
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
			return pick(c, []string{"HALLÅ", "BOOKS", "ÞORSK", "RISKS", "TERSE", "STEER", "HALLS", "MOODY", "LOOKS", "TORSK", "CYKLA", "ÞETTA"})
		},
	},
	"mines": {
		[]string{`{"mode":"campo","level":3}`, `{"mode":"classic","width":9,"height":9,"mines":6,"noGuess":false}`, `{"mode":"classic","layout":["*...","..*.","...."]}`},
		func(c *game.Chance) string {
			return fmt.Sprint(pick(c, []string{"open", "flag", "chord"}), " ", c.IntN(9), " ", c.IntN(9))
		},
	},
	"race": {
		[]string{`{"goal":5}`, `{"goal":50}`},
		func(c *game.Chance) string { return pick(c, []string{"1", "2", "3"}) },
	},
	"twenty48": {
		[]string{`{"size":3}`, `{"size":6}`, `{"grid":[[1024,1024,0],[0,0,0],[0,2,0]]}`},
		func(c *game.Chance) string { return pick(c, []string{"up", "down", "left", "right"}) },
	},
}

func pick[T any](c *game.Chance, from []T) T { return from[c.IntN(len(from))] }

// newDevice returns a device whose catalogue has a fifth game.
func newDevice(t testing.TB) *apptest.Device {
	d := apptest.NewDevice(t)
	d.Games = func(fetch i18n.Fetch) []shell.Game { return append(catalog.Games(fetch), shell.GameOf(race)) }
	return d
}

func quote(text string) string {
	data, _ := json.Marshal(text)
	return string(data)
}

// stateOf returns a game's state, less its clock.
func stateOf(tab *apptest.Tab, name string) string {
	tab.Device.Helper()
	state := apptest.Decode[map[string]any](tab, name+".state")
	delete(state, "seconds")
	return fmt.Sprint(state)
}

func recordOf(tab *apptest.Tab, name string) game.Record {
	tab.Device.Helper()
	_, fragment, _ := strings.Cut(apptest.Decode[string](tab, name+".link"), "#")
	record, err := link.Decode(fragment)
	tab.Device.Must(err)
	return record
}

// A played game was played by a bot.
type played struct {
	*apptest.Tab
	*shell.Info
	record game.Record
	states []string // after 0, 1, 2, ... moves
	chance *game.Chance
}

func (p played) last() string { return p.states[len(p.states)-1] }

// forEachGame checks a property on seeded random games of every kind in the catalogue.
func forEachGame(t *testing.T, games int, property func(*testing.T, played)) {
	for _, entry := range newDevice(t).Open("/").Site.Entries() {
		name := entry.Info().Name
		bot, ok := bots[name]
		if !ok {
			t.Fatalf("%s has no bot", name)
		}
		for seed := range games {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				p := played{Tab: newDevice(t).Open("/"), Info: entry.Info(), chance: new(game.NewChance(t.Name()))}
				p.Await(name+".start", fmt.Sprintf(`{"seed":%d,%s`, seed, bot.options[seed%len(bot.options)][1:]))
				p.states = []string{stateOf(p.Tab, name)}
				for tries := p.chance.IntN(200); tries > 0 || len(p.states) == 1; tries-- {
					p.Play(name, bot.move(p.chance))
					if apptest.Decode[struct{ Moves int }](p.Tab, name+".state").Moves == len(p.states) {
						p.states = append(p.states, stateOf(p.Tab, name))
					}
					p.Device.Check("the state after a move that is refused or empty", stateOf(p.Tab, name), p.last())
				}
				p.record = recordOf(p.Tab, name)
				property(t, p)
			})
		}
	}
}

func (p played) linkTo(record game.Record) (string, error) {
	fragment, err := link.Encode(record)
	return p.Path + "#" + fragment, err
}

func TestReplayGivesTheSameStates(t *testing.T) {
	forEachGame(t, 6, func(t *testing.T, p played) {
		friend := newDevice(t).Open("/")
		for n := 0; n < len(p.states); n += 1 + p.chance.IntN(12) {
			record := p.record
			record.Moves = record.Moves[:n]
			url, err := p.linkTo(record)
			p.Device.Must(err)
			p.Device.Check(fmt.Sprint("move ", n), stateOf(friend.Visit(url), p.Name), p.states[n])
		}
	})
}

func TestEveryGameHasAPageSavesLinksAndAnExport(t *testing.T) {
	forEachGame(t, 9, func(t *testing.T, p played) {
		d := p.Device
		d.Check("the address", p.Address(), p.Path)
		titled := func(card parts.Card) bool { return strings.HasPrefix(p.Text(), "Quartet "+i18n.T(card.Name+".title")) }
		d.Check("it has a title", slices.ContainsFunc(p.Site.Entry(p.Name).Info().Cards, titled), true)
		p.Lacks("Loading")
		d.Check("a reload", stateOf(d.Open(p.Path), p.Name), p.last())
		d.Check("a link", stateOf(newDevice(t).Open(apptest.Decode[string](p.Tab, p.Name+".link")), p.Name), p.last())

		export, elsewhere := p.Export(), newDevice(t).Open("/settings")
		_, err := elsewhere.Import(export)
		d.Must(err)
		d.Check("exported again", string(elsewhere.Export()), string(export))
		d.Check("an import", stateOf(elsewhere.Visit(p.Path), p.Name), p.last())
	})
}

func TestNewGameIsTakenBackInEveryGame(t *testing.T) {
	forEachGame(t, 3, func(_ *testing.T, p played) {
		tab := p.Do(p.Name, func(s shell.Entry) { s.Again() }).Reload().Click("take-back")
		p.Device.Check("the game", stateOf(tab, p.Name), p.last())
	})
}

func TestUndoNeverRerolls(t *testing.T) {
	forEachGame(t, 9, func(t *testing.T, p played) {
		if p.Name != "twenty48" && !strings.Contains(string(p.record.Setup), `"classic"`) {
			p.Device.Check("a button to undo", strings.Contains(p.HTML(), `id="undo"`), false)
			p.Device.Check("an undo that it does not offer", p.Call(p.Name+".undo").Err, session.ErrNoUndo)
			return
		}
		back := p.chance.IntN(len(p.record.Moves))
		for n := len(p.record.Moves) - 1; n >= back; n-- {
			p.Await(p.Name + ".undo")
			p.Device.Check("undo", stateOf(p.Tab, p.Name), p.states[n])
		}
		if stateOf(p.Play(p.Name, bots[p.Name].move(p.chance)), p.Name) != p.states[back] {
			p.Await(p.Name + ".undo") // a detour
		}
		if setup := recordOf(p.Tab, p.Name).Setup; !bytes.Equal(setup, p.record.Setup) {
			t.Fatalf("the setup went from %s to %s", p.record.Setup, setup)
		}
		tab := p.Reload()
		for n := back; n < len(p.record.Moves); n++ {
			p.Device.Check("the same move again", stateOf(tab.Play(p.Name, p.record.Moves[n]), p.Name), p.states[n+1])
		}
	})
}

func TestConsoleReviewsEveryGameWithACoach(t *testing.T) {
	forEachGame(t, 2, func(t *testing.T, p played) {
		record, _ := json.Marshal(p.record)
		before := fmt.Sprint(p.Device.Local.Items)
		byRecord, byLink := p.Call("review", string(record)), p.Call("review", p.Await(p.Name+".link"))
		if p.Name == "race" {
			p.Device.Check("a game without a coach", byRecord.Err, session.ErrNoCoach)
			return
		}
		p.Device.Must(errors.Join(byRecord.Err, byLink.Err))
		p.Device.Check("the review of its link", byLink.JSON, byRecord.JSON)
		p.Device.Check("storage", p.Device.Local.Items, before)

		var review console.Review
		p.Device.Must(json.Unmarshal([]byte(byRecord.JSON), &review))
		if len(review.Summary) < 1 || len(review.Summary) > 3 || len(review.Moves) != len(p.record.Moves) {
			t.Fatalf("%d moves get the review %s", len(p.record.Moves), byRecord.JSON)
		}
		for i, move := range review.Moves {
			if move.Move != p.record.Moves[i] || move.Grade != nil && move.Reason == "" {
				t.Errorf("move %d, %s, is reviewed as %+v", i, p.record.Moves[i], move)
			}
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

// checkSurvives opens a record from outside. It may be refused, but if it is not, it must be drawn and saved.
func checkSurvives(t *testing.T, path string, record game.Record) {
	t.Helper()
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("%s with the moves %q: panic: %v", record.Setup, record.Moves, cause)
		}
	}()
	fragment, err := link.Encode(record)
	if err != nil {
		return
	}
	d := newDevice(t)
	d.Failing = "words" // a refused link opens the free game, which needs no list here
	if tab := d.Open(path + "#" + fragment); tab.Address() != path {
		tab.Lacks("Loading")
		d.Check("a reload", stateOf(d.Open("/"), record.Game), stateOf(tab, record.Game))
	}
}

func TestMutatedRecordsNeverPanic(t *testing.T) {
	forEachGame(t, 9, func(t *testing.T, p played) {
		for range 40 {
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
			checkSurvives(t, p.Path, record)
		}
	})
}

func FuzzRecord(f *testing.F) {
	site := newDevice(f).Open("/").Site
	for _, sample := range linkSamples(f) {
		record, _ := link.Decode(sample.Fragment)
		f.Add(record.Game, string(record.Setup), strings.Join(record.Moves, ","))
	}
	f.Fuzz(func(t *testing.T, name, setup, moves string) {
		if entry := site.Entry(name); entry != nil {
			checkSurvives(t, entry.Info().Path, game.Record{
				Game: name, Setup: json.RawMessage(setup), Moves: strings.FieldsFunc(moves, func(r rune) bool { return r == ',' }),
			})
		}
	})
}
