package stage

import (
	"context"
	"encoding/json"
	"errors"

	"quartet/app/browser"
	"quartet/app/day"
	"quartet/app/i18n"
	"quartet/app/link"
	"quartet/app/referee"
	"quartet/app/store"
	"quartet/app/ui"
	"quartet/app/worker"
	"quartet/rules/game"
)

// A Seat is the player's place at one game: its table, and what the page shows
// around it. Its methods return at once unless they say that they wait.
type Seat struct {
	*Entry
	Table *referee.Table // read it at any time; change it only within [Seat.Do]
	Store *store.Store

	// Last is the latest change to the game, and Changes counts them, for animations.
	Last    referee.Change
	Changes int

	queue   referee.Queue
	quiet   bool // a move is being played that screen readers need not hear
	shown   bool // its page is the one open
	message message
	advice  *Advice
	hinting *hinting // not nil while the coach thinks
	replay  *replay
	records records
}

// movesWorthKeeping is the length at which even an unfinished game is worth asking the browser to keep.
const movesWorthKeeping = 20

// A message stands under the board until the game changes.
type message struct {
	text    string
	refusal bool
}

// NewSeat returns a seat that has read nothing yet.
func NewSeat(entry *Entry, world referee.World) *Seat {
	s := &Seat{Entry: entry, Table: referee.NewTable(entry.Rules, world), Store: world.Store}
	s.Table.OnChange = s.changed
	return s
}

// Position returns the current position, or nil while there is none, as in a prerendered page.
func (s *Seat) Position() referee.Position { return s.Table.Position() }

// Desk returns what lies beside the game.
func (s *Seat) Desk() referee.Desk {
	if s.Table.Game() == nil {
		return referee.Desk{}
	}
	return referee.Desk{Draft: s.Table.Game().Draft, Millis: s.Table.Millis()}
}

// Mode returns the mode of the current game, or "" while there is none.
func (s *Seat) Mode() string {
	if s.Table.Game() == nil {
		return ""
	}
	return s.Table.Game().Mode
}

// Over reports whether the game has ended.
func (s *Seat) Over() bool { return s.Table.Game() != nil && s.Table.Game().Over }

// Advice returns the hint for the current position, or nil if none was asked for.
func (s *Seat) Advice() *Advice { return s.advice }

// Do runs a task once all earlier ones are done, and shows its error. The task may wait.
func (s *Seat) Do(task func() error) {
	s.queue.Do(func() {
		if err := task(); err != nil && !errors.Is(err, game.ErrOver) && !errors.Is(err, context.Canceled) {
			s.Refuse(s.explain(err))
		}
		ui.Redraw()
	})
}

// Await runs a task as [Seat.Do] does, but waits for it and returns its error.
func (s *Seat) Await(task func() error) error {
	done := make(chan error, 1)
	s.Do(func() error {
		done <- task()
		return nil
	})
	return <-done
}

// Play plays a move of the player's own.
func (s *Seat) Play(move string) {
	s.Do(func() error { return s.Table.Play(move, false) })
}

// Autoplay plays a move of the coach's, within [Seat.Do]. Screen readers hear
// of it only if it decides the game.
func (s *Seat) Autoplay(move string) error {
	s.quiet = true
	defer func() { s.quiet = false }()
	return s.Table.Play(move, true)
}

// Start begins a new game with options, as the console takes them. If it
// begins, the dialog closes and the board takes the focus.
func (s *Seat) Start(options any) {
	s.Do(func() error { return s.onBoard(s.start(options, nil)) })
}

// Again begins a new game like the current one.
func (s *Seat) Again() {
	s.Do(func() error { return s.onBoard(s.start(s.sameOptions(), nil)) })
}

// Change begins a new game with options, and leaves the dialog and the focus
// where they are. It is for a control that takes effect at once.
func (s *Seat) Change(options any) {
	s.Do(func() error { return s.start(options, nil) })
}

// Open begins an assisted game from a record.
func (s *Seat) Open(record game.Record) {
	s.Do(func() error { return s.onBoard(s.Table.Open(record, false)) })
}

// Continue takes up a stored game again.
func (s *Seat) Continue(id string) {
	s.Do(func() error { return s.onBoard(s.Table.Continue(id)) })
}

// StartDaily begins or takes up a day's game.
func (s *Seat) StartDaily(d day.Day) {
	s.Do(func() error {
		s.Table.Refresh()
		return s.onBoard(s.start(s.sameOptions(), &d))
	})
}

func (s *Seat) sameOptions() any {
	if s.Position() == nil {
		return nil
	}
	return s.Position().Options()
}

func (s *Seat) start(options any, daily *day.Day) error {
	data, err := json.Marshal(options)
	if err != nil {
		return err
	}
	return s.Table.Start(referee.Request{Options: data, Daily: daily})
}

// onBoard sends the player to the board unless err is set. Off the buttons,
// a key pressed once too often can't start another game.
func (s *Seat) onBoard(err error) error {
	if err == nil {
		ui.CloseDialog()
		s.FocusBoard()
	}
	return err
}

// FocusBoard moves the focus to the board.
func (s *Seat) FocusBoard() {
	ui.Focus(`#board [tabindex="0"]`, "#board")
}

// Arrive is called when the game's page opens, with a link's fragment or "".
// It sees to it that there is a game.
func (s *Seat) Arrive(fragment string, watched bool) {
	s.shown = true
	var linkErr error
	if fragment != "" {
		s.Do(func() error {
			linkErr = s.openLink(fragment)
			return nil
		})
	}
	s.Do(func() error {
		s.Table.Watch(watched)
		if s.Table.Refresh(); s.Table.Game() == nil {
			return errors.Join(s.start(nil, nil), linkErr)
		}
		return linkErr
	})
}

func (s *Seat) openLink(fragment string) error {
	record, err := link.Decode(fragment)
	if err == nil && s.Table.Open(record, true) != nil {
		return link.ErrDamaged
	}
	return err
}

// Leave is called when another page opens.
func (s *Seat) Leave() {
	s.shown = false
	s.clear()
	s.Watch(false)
}

// Watch says whether the player can see the page.
func (s *Seat) Watch(watched bool) {
	s.Do(func() error {
		s.Table.Watch(watched && s.shown)
		return nil
	})
}

// Follow catches up with other tabs.
func (s *Seat) Follow() {
	if s.shown {
		s.Arrive("", !browser.Hidden())
	}
}

// clear takes away all that was about the last position.
func (s *Seat) clear() {
	s.message, s.advice = message{}, nil
	s.Last = referee.Change{}
	s.stopHinting()
	s.closeReplay()
}

func (s *Seat) changed(change referee.Change) {
	s.clear()
	s.Last = change
	s.Changes++
	if change.Cause == referee.Moved && s.Position().Moves() == movesWorthKeeping {
		browser.AskToPersist()
	}
	if at := s.Position(); s.shown && at != nil {
		if sentence := s.narrate(change, at); sentence != "" {
			ui.Announce(sentence)
		}
	}
}

func (s *Seat) narrate(change referee.Change, at referee.Position) string {
	caption := func() string { return s.View.Caption(at, s.Desk()) }
	switch {
	case change.Cause == referee.Moved && at.Outcome().Status != change.Before.Outcome().Status,
		change.Cause == referee.Moved && at.Outcome().Over:
		return s.View.Narrate(change.Before, change.Move, at) + " " + caption()
	case s.quiet:
		return ""
	case change.Cause == referee.Moved:
		return s.View.Narrate(change.Before, change.Move, at)
	case change.Cause == referee.Undone:
		return i18n.T("stage.undone")
	case change.Before == nil:
		return ""
	case change.Cause == referee.Followed:
		return i18n.T("stage.followed")
	case s.Table.Game().Linked:
		return i18n.T("stage.linked") + ". " + caption()
	case at.Moves() > 0:
		return i18n.T("stage.resumed") + " " + caption()
	}
	return i18n.T("stage.started") + " " + caption()
}

// Say shows a sentence under the board, or in the dialog if that is open, and
// has it read out. "" takes it away.
func (s *Seat) Say(sentence string) { s.tell(message{text: sentence}) }

// Refuse is [Seat.Say] for why something could not be done.
func (s *Seat) Refuse(sentence string) { s.tell(message{text: sentence, refusal: true}) }

func (s *Seat) tell(m message) {
	if ui.DialogOpen() {
		ui.SayInDialog(m.text)
		return
	}
	s.message = m
	if m.text != "" {
		ui.Announce(m.text)
	}
	ui.Redraw()
}

func (s *Seat) explain(err error) string {
	if sentence := s.View.Explain(err); sentence != "" {
		return sentence
	}
	for _, known := range []struct {
		err error
		key string
	}{
		{link.ErrDamaged, "link.damaged"},
		{link.ErrNewer, "link.newer"},
		{link.ErrTooLong, "link.tooLong"},
		{store.ErrDamaged, "trouble.damaged"},
		{store.ErrNewer, "trouble.newer"},
		{referee.ErrStale, "stage.followed"},
		{worker.ErrDead, "coach.dead"},
	} {
		if errors.Is(err, known.err) {
			return i18n.T(known.key)
		}
	}
	return i18n.T("stage.failed", "cause", err.Error())
}
