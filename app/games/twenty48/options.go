package twenty48

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/twenty48"
)

func options(p props) app.UI {
	var sizes, paces []ui.Option
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		sizes = append(sizes, ui.Option{Value: strconv.Itoa(size), Label: modeName(strconv.Itoa(size))})
	}
	for _, s := range speeds {
		paces = append(paces, ui.Option{Value: s.name, Label: i18n.T("twenty48.speed." + s.name)})
	}
	return app.Div().Class("stack").Body(
		ui.Choice{ID: "size", Label: i18n.T("twenty48.size"), Options: sizes, Value: p.Game.Mode, Choose: func(value string) {
			size, _ := strconv.Atoi(value) // one of our own
			p.Site.ChangeOptions(func(*model.Position) any { return model.Options{Size: &size} })
		}}.Segments(),
		ui.Choice{ID: "speed", Label: i18n.T("twenty48.autoplaySpeed"), Options: paces, Value: chosenSpeed(p.Settings).name, Choose: func(value string) {
			p.Site.Set(speedSetting, value)
		}}.Segments(),
		ui.Switch("quiet", i18n.T("twenty48.quiet"), p.Settings[quietSetting] == "on", func(on bool) { p.Site.Set(quietSetting, ui.OnOff(on)) }),
		ui.Switch("letters", i18n.T("twenty48.letters"), p.Settings[lettersSetting] == "on", func(on bool) { p.Site.Set(lettersSetting, ui.OnOff(on)) }),
	)
}

// A speed is a pace of autoplay.
type speed struct {
	name string
	pace time.Duration
}

var speeds = []speed{{"slow", 700 * time.Millisecond}, {"brisk", 200 * time.Millisecond}, {"full", 0}}

func chosenSpeed(settings map[string]string) speed {
	for _, s := range speeds {
		if s.name == settings[speedSetting] {
			return s
		}
	}
	return speeds[1]
}
