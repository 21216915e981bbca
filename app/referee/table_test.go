package referee_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"quartet/app/referee"
	"quartet/app/store"
	"quartet/app/store/storetest"
	"quartet/rules/game"
)

// spelling is a game in which any letter is a move. "w" wins, though play goes
// on; "." ends the game; "-" changes nothing; "!" is illegal.
type spelling struct {
	admitting func() // runs while a move is being admitted
}

type setup struct {
	Mode    string `json:"mode,omitempty"`
	Given   bool   `json:"given,omitempty"`
	NoUndo  bool   `json:"noUndo,omitempty"`
	Settled bool   `json:"settled,omitempty"` // by the move "s"
}

type position struct {
	setup
	word string
}

var errIllegal = errors.New("an illegal move")

func (*spelling) Traits() referee.Traits {
	return referee.Traits{Name: "spelling", Undo: true, Daily: true, Timed: true}
}

func (*spelling) Deal(request referee.Request) (any, bool, error) {
	s := setup{Mode: "plain"}
	err := referee.Decode(request.Options, &s)
	return s, s.Given, err
}

func (*spelling) Begin(data json.RawMessage, _ string) (referee.Position, error) {
	var p position
	err := referee.Decode(data, &p.setup)
	return p, err
}

func (s *spelling) Admit(at referee.Position, _, move string) (referee.Admission, error) {
	if s.admitting != nil {
		s.admitting()
	}
	admission := referee.Admission{Move: strings.ToLower(move)}
	if settled := at.(position).setup; move == "s" {
		settled.Settled = true
		admission.Setup = settled
	}
	return admission, nil
}

func (p position) Play(moves ...string) (referee.Position, error) {
	for _, move := range moves {
		if move == "!" || p.Outcome().Over {
			return p, errIllegal
		}
		p.word += strings.Trim(move, "-")
	}
	return p, nil
}

func (p position) Outcome() store.Outcome {
	outcome := store.Outcome{Mode: p.Mode, Status: game.Playing, Over: strings.HasSuffix(p.word, "."), Score: len(p.word)}
	if strings.Contains(p.word, "w") {
		outcome.Status = game.Won
	} else if outcome.Over {
		outcome.Status = game.Lost
	}
	return outcome
}

func (p position) Moves() int             { return len(p.word) }
func (p position) Undoable() bool         { return !p.NoUndo }
func (p position) Options() any           { return p.setup }
func (p position) State(referee.Desk) any { return p.word }

// A device is a browser with a clock.
type device struct {
	*testing.T
	*storetest.Profile
	now    time.Time
	uptime time.Duration
}

func newDevice(t *testing.T) *device {
	return &device{T: t, Profile: storetest.NewProfile("id"), now: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)}
}

func (d *device) wait(duration time.Duration) {
	d.now, d.uptime = d.now.Add(duration), d.uptime+duration
}

// A tab is a table in a tab of its own.
type tab struct {
	*referee.Table
	device *device
	store  *storetest.Tab
	rules  *spelling
}

// open opens a tab, as a first visit or a reload does.
func (d *device) open() *tab {
	t := &tab{device: d, store: d.Open(), rules: &spelling{}}
	t.Table = referee.NewTable(t.rules, referee.World{
		Store: t.store.Store, Random: d.NewID, Go: func(work func()) { work() },
		Now: func() time.Time { return d.now }, Uptime: func() time.Duration { return d.uptime },
	})
	t.Refresh()
	return t
}

// history returns each game in the results, with a * if it counts, in alphabetical order.
func (d *device) history() string {
	d.Helper()
	tab := d.Open()
	tab.LoadResults()
	tab.Tidy()
	var games []string
	for _, r := range tab.Results("spelling") {
		g, err := tab.Find(r.ID)
		d.must(err)
		word := strings.Join(g.Moves[:g.Played], "")
		if r.Counts() {
			word += "*"
		}
		games = append(games, word)
	}
	slices.Sort(games)
	return strings.Join(games, " ")
}

func (d *device) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *device) check(what string, got, want any) {
	d.Helper()
	if got != want {
		d.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (d *device) refuses(got, want error) {
	d.Helper()
	if !errors.Is(got, want) {
		d.Errorf("got the error %v, want %v", got, want)
	}
}

func (t *tab) start(options string) *tab {
	t.device.Helper()
	t.device.must(t.Start(referee.Request{Options: json.RawMessage(options)}))
	return t
}

func (t *tab) play(word string) *tab {
	t.device.Helper()
	for _, letter := range word {
		t.device.must(t.Play(string(letter), false))
	}
	return t
}

func (t *tab) undo() *tab {
	t.device.Helper()
	t.device.must(t.Undo())
	return t
}

func TestMovesAreSavedBeforeTheyAreShown(t *testing.T) {
	d := newDevice(t)
	table := d.open().start("")
	var seen []string
	table.OnChange = func(change referee.Change) {
		seen = append(seen, fmt.Sprint(change.Before.State(referee.Desk{}), "+", change.Move, "=", d.open().State()))
	}
	table.play("aB")
	d.check("changes", strings.Join(seen, " "), "+a=a a+b=ab")
}

func TestRefusedAndEmptyMovesLeaveNoTrace(t *testing.T) {
	d := newDevice(t)
	table := d.open()
	d.refuses(table.Play("a", false), referee.ErrNoGame)
	d.check("state with no game", table.State(), nil)

	table.start("").play("a")
	before := fmt.Sprint(d.Local)
	d.refuses(table.Play("!", true), errIllegal)
	d.must(table.Play("-", true))
	d.check("storage", fmt.Sprint(d.Local), before)
	d.check("assisted", table.Game().Assisted, false)

	table.play(".")
	d.refuses(table.Play("a", false), game.ErrOver)
	d.refuses(table.Assist(), game.ErrOver)
	d.refuses(table.SetDraft("a"), game.ErrOver)
}

func TestSettledSetupAndDraftAreSaved(t *testing.T) {
	d := newDevice(t)
	table := d.open().start("").play("as")
	d.must(table.SetDraft("hal"))
	d.check("settled", d.open().Position().(position).Settled, true)
	d.check("draft", d.open().Game().Draft, "hal")
	d.check("draft after a move", table.play("b").Game().Draft, "")
}

func TestUndoAndRedoMatchAPlainList(t *testing.T) {
	d, chance := newDevice(t), game.NewChance("undo")
	table := d.open().start("")
	word, played := "", 0
	for step := range 60 {
		for range chance.IntN(300) {
			switch {
			case step%3 == 0:
				word = word[:played] + strconv.Itoa(chance.IntN(10))
				table.play(word[played:])
				played++
			case step%3 == 1 && played > 0:
				table.undo()
				played--
			case step%3 == 2 && played < len(word) && chance.IntN(2) == 0:
				d.must(table.Redo())
				played++
			}
		}
		d.check("position", table.State(), word[:played])
		d.check("undo", table.CanUndo(), played > 0)
		d.check("redo", table.CanRedo(), played < len(word))
		if chance.IntN(2) == 0 {
			table = d.open()
		}
	}
}

func TestUndoIsRefusedWithItsCause(t *testing.T) {
	d := newDevice(t)
	table := d.open().start("")
	d.refuses(table.Undo(), referee.ErrNothingToUndo)
	d.refuses(table.Redo(), referee.ErrNothingToRedo)
	d.refuses(table.start(`{"noUndo":true}`).play("a").Undo(), referee.ErrNoUndo)
	d.check("assisted", table.Game().Assisted, false)
}

func TestAssistedGamesDoNotCount(t *testing.T) {
	d := newDevice(t)
	table := d.open()
	table.start("").play("a.")
	table.start("").play("bb").undo().play(".")
	table.start(`{"given":true}`).play("c.")
	d.must(table.start("").play("d").Assist())
	d.open().play(".")
	d.must(d.open().start("").Play("e", true))
	d.open().play(".")
	d.check("history", d.history(), "a.* b. c. d. e.")
}

func TestUnaidedResultStandsWhateverFollows(t *testing.T) {
	for name, c := range map[string]struct {
		moves   string
		help    func(*tab) error
		history string
	}{
		"undo after a loss":  {"a.", (*tab).Undo, "a.* ab."},
		"undo after a win":   {"aw", (*tab).Undo, "ab. aw*"},
		"hint after a win":   {"aw", (*tab).Assist, "aw* awb."},
		"script after a win": {"aw", func(t *tab) error { return t.Play("c", true) }, "aw* awcb."},
		"no help at all":     {"aw", func(*tab) error { return nil }, "awb.*"},
	} {
		d := newDevice(t)
		d.must(c.help(d.open().start("").play(c.moves)))
		d.open().play("b.")
		d.check(name, d.history(), c.history)
	}
}

func TestStaleTabIsShownTheNewerPosition(t *testing.T) {
	d := newDevice(t)
	first := d.open().start("").play("a")
	second := d.open()
	first.play("b")
	d.refuses(second.Play("x", false), referee.ErrStale)
	d.check("after the refusal", second.play("c").State(), "abc")

	d.refuses(first.Undo(), referee.ErrStale)
	first.rules.admitting = func() { second.play("d") }
	d.refuses(first.Play("x", false), referee.ErrStale)
	d.check("after a slow move", d.open().State(), "abcd")
}

func TestWinCountsOnceWhenAnotherTabStartsAGame(t *testing.T) {
	d := newDevice(t)
	first := d.open().start("").play("w")
	d.open().start("").play("b.")
	first.store.Listen()
	first.play("a.")
	d.check("history", d.history(), "b.* wa.*")
}

func TestSavedGameThatBreaksTheRulesIsSetAside(t *testing.T) {
	d := newDevice(t)
	key := "quartet.game." + d.open().start("").play("ab").Game().ID
	d.Local[key] = strings.Replace(d.Local[key], `"b"`, `"!"`, 1)

	table := d.open()
	d.check("state", table.State(), nil)
	d.refuses(errors.Join(table.store.Troubles...), store.ErrDamaged)
	table.start("").play("c.")
	d.check("history", d.history(), "a! c.*")
}

func TestResultIsArchivedEvenIfTheClockIsSetBack(t *testing.T) {
	d := newDevice(t)
	table := d.open().start("").play("w")
	d.now = d.now.AddDate(-1, 0, 0)
	table.play("a").start("")
	d.check("history", d.history(), "wa*")
}

func TestClockRunsFromFirstMoveToLastWhileWatched(t *testing.T) {
	d := newDevice(t)
	table := d.open().start("")
	table.Watch(true)
	d.wait(time.Minute)
	table.play("a")
	d.wait(2 * time.Second)
	d.check("ticking", table.Ticking(), true)
	table.Watch(false)
	d.wait(10 * time.Second)
	d.check("after ten hidden seconds", table.Millis(), 2000)

	table = d.open()
	table.Watch(true)
	d.wait(time.Second)
	d.now = d.now.Add(time.Hour)
	table.play(".")
	d.wait(time.Minute)
	d.check("at the end", table.Millis(), 3000)
}

func TestTwoTabsCountTheSameTimeOnce(t *testing.T) {
	d := newDevice(t)
	first := d.open().start("").play("a")
	second := d.open()
	first.Watch(true)
	second.Watch(true)
	d.wait(5 * time.Second)
	second.Watch(false)
	d.check("time", first.play(".").Millis(), 5000)
}
