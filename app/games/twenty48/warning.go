package twenty48

import (
	"quartet/app/games/twenty48/model"
	"quartet/app/ui"
)

// warningMoves is for how many more moves a warning stays, so that quick play does not cut it short.
const warningMoves = 5

func (p *page) wantsWarnings() bool { return p.Setting(warnSetting) != "off" }

func (p *page) showWarning(w model.Warning) {
	if w == p.warning {
		return
	}
	p.warning = w
	p.ctx.Dispatch(nil)
	ui.Announce(w.Text)
}

// standingWarning returns the words on a recent blunder, or "".
func (p *page) standingWarning() string {
	if p.Game.Played > p.warning.Move+warningMoves {
		return ""
	}
	return p.warning.Text
}
