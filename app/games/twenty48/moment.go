package twenty48

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/ui"
	"quartet/rules/twenty48"
)

const (
	leastRecord = 128 // smaller tiles come too quickly to be worth a word
	momentMoves = 20  // how long a moment stays, so that quick play does not cut it short
)

// A moment is a tile that is worth celebrating. The zero value is none.
type moment struct {
	Tile   int
	Goal   bool // it wins the game, or lies beyond the one that does
	Record bool // the player never made one before
	Move   int  // that made it
}

// after returns the moment that stands after a change of the game. record is the best tile from before the game was opened.
func (m moment) after(now *session.Snapshot[*model.Position, *model.Detail], record int) moment {
	if now.Change.Cause != session.Moved {
		return moment{}
	}
	at := now.Position
	if tile := at.Grid().Largest(); tile > now.Change.Before.Grid().Largest() {
		_, counts := now.Game.Unaided()
		m = moment{Tile: tile, Goal: tile >= cmp.Or(at.Target(), twenty48.Goal), Move: at.Moves()}
		m.Record = counts && !now.Game.Assisted && at.Target() == 0 && tile > record && tile >= leastRecord
	}
	if !m.Goal && !m.Record || at.Moves() > m.Move+momentMoves {
		return moment{}
	}
	return m
}

// sentence tells of a record, unless the caption has the greater news of the win.
func (m moment) sentence() string {
	if !m.Record || m.Tile == twenty48.Goal {
		return ""
	}
	return i18n.T("twenty48.newBest", "tile", strconv.Itoa(m.Tile))
}

// UI draws what the style sheet plays over the board, once. It takes no input.
func (m moment) UI() app.UI {
	return ui.When(m.Tile > 0, func() app.UI {
		return app.Div().Class("moment").DataSet("goal", strconv.FormatBool(m.Goal)).Aria("hidden", "true").Body(tileOf(m.Tile))
	})
}
