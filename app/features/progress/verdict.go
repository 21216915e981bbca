package progress

import (
	"cmp"
	"context"
	"time"

	"quartet/app/event"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/task"
)

// verdictDelay lets the last move's animation end, and spares the engine the games of a script that plays on at once.
const verdictDelay = 300 * time.Millisecond

// A Verdict is the coach's first sentence on the finished game that a page shows. It is fetched in the background.
type Verdict struct {
	event.Listeners // hear when the sentence has come

	tracker  *Tracker
	about    string // the game and the language
	sentence string // "" until the coach has answered
	asking   *task.Task[struct{}]
}

// NewVerdict returns a verdict on no game yet.
func (t *Tracker) NewVerdict() *Verdict { return &Verdict{tracker: t} }

// Text returns the sentence, or says that it is on its way.
func (v *Verdict) Text() string { return cmp.Or(v.sentence, i18n.T("result.thinking")) }

// Follow asks the coach while the player looks at a finished game, and stops it otherwise.
func (v *Verdict) Follow(a saved.Attempt, visible bool) {
	about := saved.Root(a.ID) + " " + i18n.Current()
	if about != v.about || !visible {
		v.asking.Cancel()
	}
	if about != v.about {
		v.about, v.sentence = about, ""
	}
	if a.Over && !a.Friend().PlayedAll && visible && v.sentence == "" && !v.asking.Running() {
		v.asking = task.Run(v.tracker.env, func(ctx context.Context) error { return v.ask(ctx, a) })
	}
}

// ask has a game assessed, unless that is done.
// If that fails the result sheet points to the review, which tries again and says what is wrong.
func (v *Verdict) ask(ctx context.Context, a saved.Attempt) error {
	t := v.tracker
	if err := task.Sleep(ctx, t.env, verdictDelay); err != nil {
		return err
	}
	t.verdicts++
	t.Update()
	defer func() {
		t.verdicts--
		t.Update()
	}()

	t.load(ctx, a.Result())
	if kept, ok := t.assessed[a.Result().Key()]; ok && kept.Language == i18n.Current() {
		v.tell(ctx, kept.Verdict)
		return nil
	}
	found, err := t.assess(ctx, a)
	v.tell(ctx, found.Verdict)
	if err != nil {
		return err
	}
	return t.keep(ctx, a, found)
}

func (v *Verdict) tell(ctx context.Context, sentence string) {
	if ctx.Err() == nil {
		v.sentence = cmp.Or(sentence, i18n.T("result.noVerdict"))
		v.Notify()
	}
}
