package word

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/app/task"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/word"
)

// page is the game's component.
type page struct {
	app.Compo
	stage.Props[*model.Position, *model.Detail]

	lists *model.ListCache

	input   input
	cleanup ui.Cleanup
}

func (p *page) OnMount(ctx app.Context) {
	p.cleanup.Add(p.input.listen(ctx, p)...)
	ui.AfterDraw(ctx, func() {
		if document := browser.Global("document"); document.Get("activeElement").Equal(document.Get("body")) {
			focusField()
		}
	})
}

func (p *page) OnDismount() { p.cleanup.Run() }

func (p *page) language() lexicon.Language {
	language, _ := lexicon.Find(model.OptionsAt(p.Position).Lang) // a position's language is known, and so is the default
	return language
}

func (p *page) edit(aloud bool, change func(at *model.Position, draft string) string) {
	s := p.Session()
	if p.Position == nil && !p.Overdue { // its list did not come, and any key tries again
		s.Retry()
	}
	s.Edit(func(at *model.Position, draft string) string {
		edited := fitDraft(at, change(at, fitDraft(at, draft)))
		if edited != draft && draft == "" { // a resumed game has fetched no list yet; should this fail, Enter tries again
			task.Start(s.Env(), func(ctx context.Context) (*lexicon.List, error) {
				return p.lists.List(ctx, at.Language, at.Length())
			})
		}
		if edited != draft && aloud {
			ui.Announce(draftName(edited))
		}
		return edited
	})
}

func (p *page) refuse(err error) {
	if !p.Game.Over {
		p.Session().Refuse(err)
	}
}

// submit plays the word that the row shows, be it typed or a hint's.
func (p *page) submit() {
	s := p.Session()
	s.PlayWith(session.Player, func(at *model.Position, draft string) (string, bool) {
		draft = fitDraft(at, draft)
		guess := cmp.Or(ghostOf(s.Snapshot().Hint, draft), draft)
		switch {
		case strings.Contains(guess, blank):
			s.Refuse(&i18n.Error{Sentence: i18n.T("word.blanks")})
		case slices.ContainsFunc(at.Rows(), func(row word.Row) bool { return row.Word() == guess }):
			s.Refuse(&i18n.Error{Sentence: i18n.T("word.repeated", "word", guess)})
		default:
			return guess, true
		}
		return "", false
	})
}

// blank holds a place in the draft while the player thinks.
const blank = "_"

// fitDraft is like [model.Position.Fit], but keeps blanks. A letter past the end of the row fills the first of them.
func fitDraft(at *model.Position, text string) string {
	parts := strings.Split(text, blank)
	for i, part := range parts {
		parts[i] = at.Language.Fold(part)
	}
	letters := []rune(strings.Join(parts, blank))
	length := min(len(letters), at.Length())
	draft := string(letters[:length])
	for _, letter := range letters[length:] {
		draft = strings.Replace(draft, blank, string(letter), 1)
	}
	return draft
}

// ghostOf returns the hinted word if it completes the letters typed, or else "".
func ghostOf(hint *session.Hint[*model.Detail], typed string) string {
	if hint.Revealed() && strings.HasPrefix(hint.Move, typed) {
		return hint.Move
	}
	return ""
}

func draftName(draft string) string {
	if draft == "" {
		return i18n.T("word.empty")
	}
	return strings.Join(strings.Split(draft, ""), " ")
}

func (p *page) Render() app.UI {
	at, o := cmp.Or(p.Position, new(model.Position)), model.OptionsAt(p.Position) // the zero value is a game with no guess
	field := i18n.T("word.field", "number", at.Moves()+1, "total", word.MaxGuesses, "count", o.Letters())
	keys := &onScreenKeys{Keyboard: keyboardOf(p.language()), Known: at.Known(), TabStop: p.input.tabStop}
	if p.Hint != nil {
		keys.Marked = p.Hint.Detail.Letters
	}
	var controls app.UI = keys
	if p.Game.Over && !p.Guided {
		field, controls = caption(at, 0), lookUp(at)
	}
	return p.Layout(stage.Parts{
		Status:   []app.UI{p.plate(o), p.NewGameButton()},
		Board:    &board{Lines: p.lines(at), Length: o.Letters(), Field: field},
		Controls: controls,
		Menu:     p.elsewhereItem,
	})
}

// plate shows the game's options, and opens them. A daily game has them in its menu.
func (p *page) plate(o model.Options) app.UI {
	rule := ruleName(o.Rule)
	if o.Unique {
		rule += " · " + i18n.T("word.plate.unique")
	}
	body := []app.UI{ui.Text("strong", modeName(o.Lang+"-"+strconv.Itoa(o.Letters()))), ui.Text("span", rule)}
	if p.Game.Purpose == saved.Daily {
		return ui.Element("p.word-plate", body...)
	}
	return ui.Button{ID: "word-plate", Look: "word-plate", Do: p.OpenOptions}.UI().Aria("haspopup", "dialog").Body(body...)
}

func (p *page) lines(at *model.Position) []line {
	lines := linesOf(at.Rows())
	if last := at.Moves() - 1; p.Change.Cause == session.Moved && last >= 0 {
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
	current.kind, current.typed = "current", fitDraft(at, p.Draft)
	current.ghost = ghostOf(p.Hint, current.typed)
	if p.Refusal.Err != nil && p.Position != nil {
		current.motion = shake(p.Refusal.Count)
	}
	return lines
}
