package shell

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/challenge"
	"quartet/app/features/daily"
	"quartet/app/features/guide"
	"quartet/app/features/review"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
)

// badges says, under the page's heading, what sets the game apart.
type badges struct {
	app.Compo

	source  ui.Source
	key     string
	read    func() string
	text    string
	cleanup ui.Cleanup
}

func (b *badges) CompoID() string { return b.key }

func (b *badges) OnMount(ctx app.Context) {
	b.text = b.read()
	b.cleanup.Add(b.source.Subscribe(func() {
		if text := b.read(); text != b.text {
			b.text = text
			ctx.Dispatch(nil)
		}
	}))
}

func (b *badges) OnDismount() { b.cleanup.Run() }

func (b *badges) Render() app.UI { return ui.Text("p", b.text) }

func (e *entry[P, D]) badgeText() string {
	g, friend := e.onScreen()
	var badges []string
	switch g.Purpose {
	case saved.Daily:
		badges = append(badges, daily.Date(g))
		if g.Extra {
			badges = append(badges, e.modeName(g.Mode))
		}
	case saved.Challenge:
		badges = append(badges, challenge.Badge(g, friend, e.rival(g), e.score))
	case saved.Practice:
		if g.ID == review.ElsewhereID {
			return i18n.T("review.elsewhere")
		}
		if g.ID == guide.ID {
			return i18n.T("guide.title")
		}
		return i18n.T("stage.practice")
	case saved.Free:
	}
	if g.Assisted {
		badges = append(badges, i18n.T("stage.assisted"))
	}
	return strings.Join(badges, " · ")
}

// rival returns the result to beat in a game on the page, or nil.
func (e *entry[P, D]) rival(g saved.Result) *challenge.Entry {
	if g.Over || e.review != nil {
		return nil
	}
	return e.comparison().Rival()
}
