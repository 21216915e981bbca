package stage

import (
	"strings"

	"quartet/app/i18n"
	"quartet/app/session"
)

// message returns what the session has to tell the player, with the style sheet's name for its tone.
func (p *page[P, D]) message(s *session.Snapshot[P, D]) (text, tone string) {
	switch {
	case s.Refusal.Err != nil:
		return p.slots.Explain(s.Refusal.Err), "refusal"
	case s.Overdue:
		return p.slots.Overdue(), "advice"
	case s.Thinking == session.EngineLoading:
		return i18n.T("coach.loading"), "advice"
	case s.Hint != nil:
		return s.Hint.Text(), "advice"
	}
	return "", ""
}

// caption returns the line under the board, with the style sheet's name for its tone.
func (p *page[P, D]) caption(now *session.Snapshot[P, D]) (text, tone string) {
	text, advice := p.slots.Caption(now, p.view.Caption(now.Position, now.Game.Millis))
	if advice {
		return text, "advice"
	}
	return text, string(now.Game.Status)
}

// narrate returns what screen readers hear when one snapshot follows another, or "".
func (p *page[P, D]) narrate(before, now *session.Snapshot[P, D]) string {
	said, _ := p.message(before)
	if message, _ := p.message(now); message != "" && (message != said || now.Refusal.Count != before.Refusal.Count) {
		return message
	}
	change := now.Change
	if change.Count == before.Change.Count || now.Game.ID == "" {
		return ""
	}
	caption := func() string {
		text, _ := p.caption(now)
		return strings.TrimSpace(text + " " + p.slots.Verdict(now))
	}
	switch change.Cause {
	case session.Moved:
		move := ""
		if p.view.Narrate != nil {
			move = p.view.Narrate(change.Before, change.Move, now.Position)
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
