package word

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/word/lexicon"
	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/word"
)

// page is the game's component. Its listeners are in input.go.
type page struct {
	app.Compo
	stage.Props

	lists *shelf

	stopInput func()
	accented  bool      // a dead key is waiting for its letter
	clicked   app.Value // the control that has the focus from a pointer, not from the keyboard
	tabStop   string    // the on-screen key that Tab leads to

	refusals  int // of the draft as it stands
	refusedAt int // the seat's count of changes at the last of them
}

func (p *page) language() lexicon.Language {
	language, _ := lexicon.Find(optionsAt(p.Seat.Position()).Lang) // a position's language is known, and so is the default
	return language
}

func (p *page) refused() bool { return p.refusals > 0 && p.refusedAt == p.Seat.Changes }

// act runs a task on the game in its turn. There is no game only if its list
// did not come, and then any key tries again.
func (p *page) act(task func(at position, draft string) error) {
	p.Seat.Do(func() error {
		if p.Seat.Position() == nil {
			if err := p.Seat.Table.Start(referee.Request{}); err != nil {
				return err
			}
		}
		at := p.Seat.Position().(position)
		return task(at, at.fit(p.Seat.Desk().Draft))
	})
}

// edit changes the draft. With aloud, screen readers hear what it has become.
func (p *page) edit(aloud bool, change func(at position, draft string) string) {
	p.act(func(at position, draft string) error {
		edited := at.fit(change(at, draft))
		if edited == draft {
			return nil
		}
		if err := p.Seat.Table.SetDraft(edited); err != nil {
			return err
		}
		if draft == "" { // a resumed game has fetched no list yet; should this fail, Enter tries again
			go func() { _, _ = p.lists.list(at.language, at.Length()) }()
		}
		if p.refused() {
			p.refusals = 0
			p.Seat.Say("")
		}
		if aloud {
			ui.Announce(draftName(edited))
		}
		return nil
	})
}

// write adds text to the draft. An accent on its own joins the last letter.
func (p *page) write(text string, aloud bool) {
	p.edit(aloud, func(_ position, draft string) string { return draft + text })
}

// paste is like write, but a whole word takes the place of the draft.
func (p *page) paste(text string) {
	p.edit(true, func(at position, draft string) string {
		if len([]rune(at.language.Fold(text))) == at.Length() {
			return text
		}
		return draft + text
	})
}

func (p *page) erase() {
	p.edit(true, func(_ position, draft string) string {
		letters := []rune(draft)
		return string(letters[:max(len(letters)-1, 0)])
	})
}

func (p *page) submit() {
	p.act(func(_ position, draft string) error {
		err := p.Seat.Table.Play(draft, false)
		if err != nil {
			p.refusals, p.refusedAt = p.refusals+1, p.Seat.Changes
		}
		return err
	})
}

func draftName(draft string) string {
	if draft == "" {
		return i18n.T("word.empty")
	}
	return strings.Join(strings.Split(draft, ""), " ")
}

func (p *page) Render() app.UI {
	at, _ := p.Seat.Position().(position) // the zero value is a game with no guess
	o := optionsAt(p.Seat.Position())
	return p.Seat.Layout(stage.Parts{
		Status:   []app.UI{p.plate(o), p.Seat.NewGameButton()},
		Board:    drawBoard(p.lines(at), o.length(), p.field(at, o.length())),
		Controls: keyboardOf(p.language()).draw(at.Known(), p.tabStop),
	})
}

// plate shows the game's options, and opens them.
func (p *page) plate(o options) app.UI {
	rule := i18n.T("word.plate." + string(o.Rule))
	if o.Unique {
		rule += " · " + i18n.T("word.plate.unique")
	}
	button := ui.Button{ID: "word-plate", Look: "word-plate", Do: p.Seat.OpenOptions}
	return button.UI().Aria("haspopup", "dialog").Body(
		app.Strong().Text(modeName(p.language(), o.length())),
		app.Span().Text(rule),
	)
}

func (p *page) lines(at position) []line {
	lines := linesOf(at.Rows())
	if last := at.Moves() - 1; p.Seat.Last.Cause == referee.Moved && last >= 0 {
		lines[last].motion = "turn"
		if at.Status() == game.Won {
			lines[last].motion = "cheer"
		}
	}
	if at.Status() != game.Playing {
		lines[at.Moves()-1].kind = "current"
		return lines
	}
	current := &lines[at.Moves()]
	current.kind, current.typed = "current", at.fit(p.Seat.Desk().Draft)
	if advice := p.Seat.Advice(); advice != nil && strings.HasPrefix(advice.Move, current.typed) {
		current.ghost = advice.Move
	}
	if p.refused() {
		current.motion = shake(p.refusals)
	}
	return lines
}

// field draws the unseen text box that has the focus during play. It lets an
// input method compose, and tells a screen reader to pass the letters on.
func (p *page) field(at position, length int) app.UI {
	label := i18n.T("word.field", "number", at.Moves()+1, "total", word.MaxGuesses, "count", length)
	if p.Seat.Over() {
		label = p.Seat.View.Caption(at, p.Seat.Desk())
	}
	return app.Div().ID(fieldID).Class("word-field").Role("textbox").Aria("label", label).TabIndex(0).
		ContentEditable(true).Attr("inputmode", "none").Attr("autocorrect", "off").Spellcheck(false)
}
