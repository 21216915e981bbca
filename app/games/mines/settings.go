package mines

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// The game's settings.
const (
	noGuessSetting     = "mines-no-guess"     // "off" for a player who wants ordinary boards
	flaggingSetting    = "mines-flagging"     // the id of the game in which a tap sets a flag
	figuresSetting     = "mines-figures"      // "on" for a player who wants 3BV, efficiency and milliseconds
	warnedSetting      = "mines-warned"       // "on" once a first tap has been held back
	zoomSetting        = "mines-zoom"         // the size of a board, a space, and its zoom in steps
	clickChordsSetting = "mines-click-chords" // "off" if a mouse chords only with both buttons or the middle one
	questionsSetting   = "mines-questions"    // "on" if a flag turns into a question mark
	questionedSetting  = "mines-questioned"   // a game's id and its cells with a question mark, between spaces
)

// A numberSetting holds one of a few numbers.
type numberSetting struct {
	name    string
	values  []int
	initial int
}

var (
	longPressSetting = numberSetting{"mines-long-press", []int{200, 350, 500, 750}, 350} // milliseconds
	cellSizeSetting  = numberSetting{"mines-cell-size", []int{0, 16, 24, 32, 48}, 0}     // CSS pixels; 0 fits the board to the page
)

// pageSettings are those that the page and its options draw.
var pageSettings = []string{
	noGuessSetting, zoomSetting, clickChordsSetting, questionsSetting, questionedSetting,
	longPressSetting.name, cellSizeSetting.name,
}

// of returns the player's choice.
func (s numberSetting) of(p props) int { return s.read(p.Settings[s.name]) }

// read returns the number in a stored value, or the initial one if that is not on offer.
func (s numberSetting) read(stored string) int {
	if n := model.Number(stored); slices.Contains(s.values, n) {
		return n
	}
	return s.initial
}

func (s numberSetting) choice(p props, label string) ui.Choice {
	choice := ui.Choice{
		ID:     s.name,
		Label:  label,
		Value:  strconv.Itoa(s.of(p)),
		Choose: func(value string) { p.Site.Set(s.name, value) },
	}
	for _, n := range s.values {
		choice.Options = append(choice.Options, ui.Option{Value: strconv.Itoa(n), Label: strconv.Itoa(n)})
	}
	return choice
}

// inputOptions draws the options for input, folded away.
func inputOptions(p props) app.UI {
	toggle := func(name, label string, on bool) app.UI {
		return ui.Switch(name, label, on, func(on bool) { p.Site.Set(name, ui.OnOff(on)) })
	}
	size := cellSizeSetting.choice(p, i18n.T("mines.input.cellSize"))
	size.Options[0].Label = i18n.T("mines.input.fit")
	size.Choose = func(pixels string) {
		p.Site.Set(zoomSetting, "") // or the cells would not have the size that was chosen
		p.Site.Set(cellSizeSetting.name, pixels)
	}
	return folded("input-options", i18n.T("mines.input.title"),
		toggle(clickChordsSetting, i18n.T("mines.input.clickChords"), p.Settings[clickChordsSetting] != "off"),
		ui.Text("p.muted", i18n.T("mines.input.chordsAbout")),
		toggle(questionsSetting, i18n.T("mines.input.questions"), p.Settings[questionsSetting] == "on"),
		longPressSetting.choice(p, i18n.T("mines.input.longPress")).Segments(),
		size.Segments(),
	)
}
