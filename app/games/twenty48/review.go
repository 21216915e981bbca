package twenty48

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/twenty48/model"
	"quartet/app/review"
	"quartet/app/session"
)

func picture(s *review.Snapshot[*model.Position, *model.Detail], _ *session.Env) app.UI {
	b := &board{Position: s.Position, Played: s.Move}
	if s.Note != nil {
		b.Advised = s.Note.Better
	}
	return b
}
