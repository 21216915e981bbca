package shell

import (
	"errors"

	"quartet/app/engine"
	"quartet/app/features/daily"
	"quartet/app/features/review"
	"quartet/app/i18n"
	"quartet/app/limit"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/store"
)

// explanations has the key of the text for each error that is not a game's own.
var explanations = []struct {
	err error
	key string
}{
	{link.ErrDamaged, "link.damaged"},
	{link.ErrNewer, "link.newer"},
	{link.ErrFalseClaim, "link.falseClaim"},
	{link.ErrCut, "link.cut"},
	{saved.ErrDamaged, "notice.damaged"},
	{saved.ErrNewer, "notice.newer"},
	{store.ErrNotFound, "stage.notFound"},
	{store.ErrUnavailable, "stage.unreadable"},
	{daily.ErrNoSuchDay, "daily.noSuchDay"},
	{review.ErrUnfinished, "review.unfinished"},
	{engine.ErrUnavailable, "coach.unavailable"},
}

// Explain implements [stage.Slots] and [review.Host].
func (e *entry[P, D]) Explain(err error) string {
	if hint := e.session.Snapshot().Hint; hint != nil && errors.Is(err, session.ErrOffScript) {
		return hint.Text()
	}
	if worded, ok := errors.AsType[*i18n.Error](err); ok {
		return worded.Sentence
	}
	if tooLarge, ok := errors.AsType[*limit.Error](err); ok {
		return tooLarge.Sentence()
	}
	if e.game.View.Explain != nil {
		if sentence := e.game.View.Explain(err); sentence != "" {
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

// Overdue implements [stage.Slots].
func (e *entry[P, D]) Overdue() string {
	if e.env.Store.Waiting() {
		return i18n.T("stage.slowStorage")
	}
	return i18n.T("stage.overdue")
}
