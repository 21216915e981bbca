// Package review steps through a stored game while the coach judges it. A
// [Review] owns the state, in plain Go, and [Page] draws it.
package review

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sort"
	"strconv"

	"quartet/app/address"
	"quartet/app/engine"
	"quartet/app/event"
	"quartet/app/features"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/task"
	"quartet/rules/game"
)

// ErrUnfinished is the error for a review that would help in a game which still counts as unaided.
var ErrUnfinished = errors.New("the game is not over")

// A Snapshot is one step of a replay, with all that the coach has found so far. It never changes.
type Snapshot[P, D any] struct {
	At       int // moves played to reach Position
	Position P   // nil until the game has been read
	Move     string
	Next     P                 // after Move; nil at the end, where Move is ""
	Note     *engine.Note[D]   // on Move; nil if there is none, or none yet
	Playing  bool              // it steps on by itself
	Remark   *engine.Remark[D] // the one that the player has asked to see; it may be nil

	Exploring bool // the player goes through the moves, and not the findings
	Told      int  // the index of the last finding shown, among those that are told one at a time

	// A timed game has a clock, and can be replayed by it.
	Timed  bool
	Speed  Speed
	Millis int
	Log    saved.Log // of the whole game

	Game    saved.Result
	Friend  saved.Friend
	Moves   []string
	Last    P                   // the position at the end
	Notes   []*engine.Note[D]   // on the moves judged so far
	Summary *engine.Summary[D]  // nil until all are judged
	Remarks []*engine.Remark[D] // on the game's pace; they come last
	Err     error               // why the game did not open, or the review stopped short
}

// ClockRuns reports whether the replay is playing by the game's clock, which leaves no time to read notes.
func (s *Snapshot[P, D]) ClockRuns() bool { return s.Playing && s.Speed != Steady }

// A Host is the rest of the site, as a review needs it.
type Host interface {
	// Reviewed returns the game that a review's address names, as [Judged] gives it.
	Reviewed(ctx context.Context, a address.Address) (saved.Attempt, error)
	// AddressOf returns the address at which a game is played.
	AddressOf(saved.Result) address.Address
	// PlayOn begins an assisted game from a record that was made from a game of some purpose.
	PlayOn(record game.Record, from saved.Purpose) *session.Command
	// Explain puts an error into words.
	Explain(error) string
	// NameOf returns what to call a friend, and Byline the sentence that says that a game is theirs.
	NameOf(saved.Friend) string
	Byline(saved.Friend) string
}

// Commands are those of a [Review] of any types.
type Commands interface {
	GoTo(at int)
	Tell(index int)
	Retry()
}

// A Review is the review of one stored game. It changes nothing that is stored.
type Review[P session.Position[P], D any] struct {
	env     features.Env
	host    Host
	rules   *session.Rules[P, D]
	view    *View[P, D]
	address address.Address

	record   game.Record
	schedule schedule
	timeline *session.Timeline[P]
	snapshot *Snapshot[P, D]
	bookmark bookmark
	explored bool // the player has gone to the moves, so the summary must not take them to a finding

	judging   *task.Task[struct{}]
	stopTimer func()
	listeners event.Listeners
}

// Open reads the game at an address. It shows the position before the move that the address
// names, or else the last until the coach has found what decided the game.
func Open[P session.Position[P], D any](
	env features.Env, host Host, rules *session.Rules[P, D], view *View[P, D], a address.Address,
) *Review[P, D] {
	r := &Review[P, D]{
		env:       env,
		host:      host,
		rules:     rules,
		view:      view,
		address:   a,
		snapshot:  &Snapshot[P, D]{},
		bookmark:  bookmark{env: env, address: a},
		explored:  a.View == address.AllMoves,
		stopTimer: func() {},
	}
	r.start()
	return r
}

func (r *Review[P, D]) start() {
	r.judging = task.Run(r.env, r.run).Then(func(_ struct{}, err error) {
		r.update(func(next *Snapshot[P, D]) { next.Err = err })
	})
}

// Retry asks the coach again, if it has failed.
func (r *Review[P, D]) Retry() {
	if r.snapshot.Err != nil {
		r.update(func(next *Snapshot[P, D]) { next.Err = nil })
		r.start()
	}
}

func (r *Review[P, D]) run(ctx context.Context) error {
	if r.timeline == nil {
		if err := r.read(ctx); err != nil {
			return err
		}
	}
	err := r.judge(ctx)
	if err != nil || r.view.Pace == nil {
		return err
	}
	remarks, err := r.view.Pace(ctx, r.env.Engine, r.record, r.snapshot.Log)
	r.update(func(next *Snapshot[P, D]) { next.Remarks = remarks })
	return err
}

// Shows reports whether an address is about the game of this review.
func (r *Review[P, D]) Shows(a address.Address) bool {
	a.View, a.Show, a.Try = r.address.View, r.address.Show, ""
	return a == r.address
}

func (r *Review[P, D]) read(ctx context.Context) error {
	a, err := r.host.Reviewed(ctx, r.address)
	if err != nil {
		return err
	}
	g, err := r.rules.Resume(a)
	if err != nil {
		return err
	}
	r.record, r.timeline = a.Record, g.Timeline()
	r.snapshot = &Snapshot[P, D]{Game: a.Result(), Friend: a.Friend(), Moves: a.Moves, Log: a.Log, Last: g.Position()}
	if r.view.Pace != nil && a.Timed() {
		r.schedule = scheduleOf(a.Times)
		r.snapshot.Timed, r.snapshot.Speed = true, RealTime
	}
	move, _ := strconv.Atoi(r.address.Show) // anything but a number names no move
	r.snapshot.Exploring = move != 0 || r.explored
	r.show(cmp.Or(move, a.Played+1) - 1)
	return nil
}

// judge shows the coach's notes as they come.
func (r *Review[P, D]) judge(ctx context.Context) error {
	return engine.ReviewJob[D](r.record.Game).Stream(ctx, r.env.Engine, r.record, func(report engine.Report[D]) {
		r.update(func(next *Snapshot[P, D]) {
			next.Notes = slices.Concat(next.Notes[:report.From], report.Notes)
			next.Summary = report.Summary
		})
		if report.Summary != nil {
			r.beginStory()
		}
	})
}

// update publishes a changed copy of the snapshot.
func (r *Review[P, D]) update(change func(next *Snapshot[P, D])) {
	next := *r.snapshot
	change(&next)
	next.Note = nil
	if next.At < len(next.Notes) {
		next.Note = next.Notes[next.At]
	}
	r.snapshot = &next
	r.listeners.Notify()
}

// Snapshot returns the review as it stands.
func (r *Review[P, D]) Snapshot() *Snapshot[P, D] { return r.snapshot }

// Subscribe calls listener whenever there is a new snapshot.
func (r *Review[P, D]) Subscribe(listener func()) (unsubscribe func()) {
	return r.listeners.Subscribe(listener)
}

// GoTo pauses, and explores the position after so many moves, or the nearest that there is.
func (r *Review[P, D]) GoTo(at int) {
	if r.timeline != nil {
		r.halt()
		r.show(at)
		r.Explore()
	}
}

// ShowRemark goes to the place of one of the snapshot's remarks, which stands there in place of the note.
func (r *Review[P, D]) ShowRemark(remark *engine.Remark[D]) {
	r.GoTo(remark.At)
	r.update(func(next *Snapshot[P, D]) { next.Remark = remark })
}

func (r *Review[P, D]) show(at int) {
	at = min(max(at, 0), r.timeline.Len())
	r.update(func(next *Snapshot[P, D]) { r.place(next, at, r.schedule.timeAfter(at)) })
}

// place sets a snapshot to the position after so many moves, and to a time before the next.
func (r *Review[P, D]) place(s *Snapshot[P, D], at, millis int) {
	s.Millis, s.Remark = millis, nil
	if at == s.At && s.Move != "" {
		return // only the clock has moved, and the timeline might make the positions anew
	}
	var none P
	s.At, s.Position, s.Move, s.Next = at, r.timeline.At(at), "", none
	if at < r.timeline.Len() {
		s.Move, s.Next = r.timeline.Move(at), r.timeline.At(at+1)
	}
}

// PlayFromHere begins an assisted game at the position shown.
func (r *Review[P, D]) PlayFromHere() {
	record := r.record
	record.Moves = record.Moves[:r.snapshot.At]
	r.host.PlayOn(record, r.snapshot.Game.Purpose)
}

// Leave returns to where the player came from, or else to the game's own page.
func (r *Review[P, D]) Leave() {
	fallback := address.Address{Path: r.address.Path}
	if r.timeline != nil && r.snapshot.Game.ID != ElsewhereID {
		fallback = r.host.AddressOf(r.snapshot.Game)
	}
	r.env.History.Back(fallback)
}

// Suspend keeps the review as it is while another page has the address bar.
func (r *Review[P, D]) Suspend() {
	r.halt()
	r.bookmark.stop()
}

// Close stops the coach and the replay.
func (r *Review[P, D]) Close() {
	r.stopTimer()
	r.bookmark.stop()
	r.judging.Cancel()
}

// keyMoments returns up to n of the game's worst mistakes and blunders, as indexes of moves in the order played.
func (s *Snapshot[P, D]) keyMoments(n int) (moves []int) {
	for i, note := range s.Notes {
		if note.Faulty() {
			moves = append(moves, i)
		}
	}
	sort.Slice(moves, func(i, j int) bool {
		a, b := moves[i], moves[j]
		return cmp.Or(cmp.Compare(s.Notes[b].Loss(), s.Notes[a].Loss()), b-a) < 0
	})
	moves = moves[:min(n, len(moves))]
	slices.Sort(moves)
	return moves
}
