package rps

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/rps/dialogue"
	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/rps"
)

func options(p props) app.UI {
	opponent := opponentChoice("options-opponent", p)
	lines := dialogue.TallyOf(p.Site.Tally).Lines(i18n.Current())
	return ui.Block("stack",
		lengthChoice("options-length", p, i18n.Number).Segments(),
		opponent.Segments(),
		ui.Text("p.muted", i18n.T("rps.about."+opponent.Value)),
		ui.Block("rps-tally", ui.Each(lines, func(line string) app.UI { return ui.Text("p", line) })...),
	)
}

// changeSetup begins a match with one thing changed.
func changeSetup(p props, change func(*rps.Setup)) {
	p.Site.ChangeOptions(func(at *model.Position) any {
		setup := at.OrDefault().Setup()
		change(&setup)
		return model.OptionsOf(setup)
	})
}

// lengthChoice offers each best-of, by the name that label gives it, and the endless match.
func lengthChoice(id string, p props, label func(bestOf int) string) ui.Choice {
	var lengths []ui.Option
	for n := 1; n < rps.MaxBestOf; n += 2 {
		lengths = append(lengths, ui.Option{Value: strconv.Itoa(n), Label: label(n)})
	}
	lengths = append(lengths, ui.Option{Value: "0", Label: i18n.T("rps.length.endless")})
	value := strconv.Itoa(p.Position.OrDefault().Setup().BestOf)
	return ui.Choice{ID: id, Label: i18n.T("rps.length.title"), Options: lengths, Value: value, Choose: func(value string) {
		bestOf, _ := strconv.Atoi(value) // one of our own
		changeSetup(p, func(s *rps.Setup) { s.BestOf, s.Endless = bestOf, bestOf == 0 })
	}}
}

func opponentChoice(id string, p props) ui.Choice {
	var opponents []ui.Option
	for _, name := range []string{model.Random, model.Adaptive} {
		opponents = append(opponents, ui.Option{Value: name, Label: i18n.T("rps.opponent." + name)})
	}
	value := model.OptionsOf(p.Position.OrDefault().Setup()).Opponent
	return ui.Choice{ID: id, Label: i18n.T("rps.opponent.title"), Options: opponents, Value: value, Choose: func(value string) {
		changeSetup(p, func(s *rps.Setup) { s.Adaptive = value == model.Adaptive })
	}}
}
