package stage

import (
	"errors"

	"quartet/app/engine"
	"quartet/app/features/review"
	"quartet/app/i18n"
	"quartet/app/limit"
	"quartet/app/link"
	"quartet/app/session"
	"quartet/app/store"
)

// message returns what the session has to tell the player, with the style sheet's name for its tone.
func (e *entry[P, D]) message(s *session.Snapshot[P, D]) (text, tone string) {
	switch {
	case s.Refusal.Err != nil:
		return e.explain(s.Refusal.Err), "refusal"
	case s.Overdue:
		return i18n.T("stage.overdue"), "advice"
	case s.Thinking == session.EngineLoading:
		return i18n.T("coach.loading"), "advice"
	case s.Hint != nil:
		return s.Hint.Text(), "advice"
	}
	return "", ""
}

// explanations has the key of the text for each error that is not a game's own.
var explanations = []struct {
	err error
	key string
}{
	{link.ErrDamaged, "link.damaged"},
	{link.ErrNewer, "link.newer"},
	{link.ErrFalseClaim, "link.falseClaim"},
	{link.ErrCut, "link.cut"},
	{store.ErrDamaged, "notice.damaged"},
	{store.ErrNewer, "notice.newer"},
	{store.ErrNotFound, "stage.notFound"},
	{session.ErrStale, "stage.followed"},
	{session.ErrNoSuchDay, "daily.noSuchDay"},
	{review.ErrUnfinished, "review.unfinished"},
	{engine.ErrUnavailable, "coach.unavailable"},
}

// explain puts an error into the player's language.
func (e *entry[P, D]) explain(err error) string {
	if worded, ok := errors.AsType[*i18n.Error](err); ok {
		return worded.Sentence
	}
	if tooLarge, ok := errors.AsType[*limit.Error](err); ok {
		return tooLarge.Sentence()
	}
	if e.View.Explain != nil {
		if sentence := e.View.Explain(err); sentence != "" {
			return sentence
		}
	}
	for _, known := range explanations {
		if errors.Is(err, known.err) {
			return i18n.T(known.key)
		}
	}
	return i18n.T("stage.failed", "cause", err.Error())
}

// narrate returns what screen readers hear when one snapshot follows another, or "".
func (e *entry[P, D]) narrate(before, now *session.Snapshot[P, D]) string {
	said, _ := e.message(before)
	if message, _ := e.message(now); message != "" && (message != said || now.Refusal.Count != before.Refusal.Count) {
		return message
	}
	change := now.Change
	if change.Count == before.Change.Count || now.Game.ID == "" {
		return ""
	}
	caption := func() string {
		if c, ok := e.comparison(now); ok {
			return e.caption(now) + " " + c.Sentence()
		}
		return e.caption(now)
	}
	switch change.Cause {
	case session.Moved:
		move := ""
		if e.View.Narrate != nil {
			move = e.View.Narrate(change.Before, change.Move, now.Position)
		}
		if now.Game.Over || now.Game.Status != change.Before.Outcome().Status {
			return move + " " + caption()
		}
		if change.Source == session.Autoplay {
			return ""
		}
		return move
	case session.Undone:
		return i18n.T("stage.undone")
	case session.Followed:
		return i18n.T("stage.followed")
	case session.Opened, session.Started:
	}
	switch {
	case before.Change.Count == 0: // the page has only just loaded
		return ""
	case now.Game.Played > 0:
		return i18n.T("stage.resumed") + " " + caption()
	}
	return i18n.T("stage.started") + " " + caption()
}
