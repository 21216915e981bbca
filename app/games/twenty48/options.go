package twenty48

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/late"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
	"quartet/rules/twenty48"
)

func options(p props) app.UI {
	var sizes, speedOptions []ui.Option
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		sizes = append(sizes, ui.Option{Value: strconv.Itoa(size), Label: modeName(strconv.Itoa(size))})
	}
	for _, s := range speeds {
		speedOptions = append(speedOptions, ui.Option{Value: s.name, Label: i18n.T("twenty48.speed." + s.name)})
	}
	size := ui.Choice{
		ID:      "size",
		Label:   i18n.T("twenty48.size"),
		Options: sizes,
		Value:   p.Game.Mode,
		Choose: func(mode string) {
			p.Site.ChangeOptions(func(*model.Position) any { return model.ModeOptions(mode) })
		},
	}
	autoplay := ui.Choice{
		ID:      "speed",
		Label:   i18n.T("twenty48.autoplaySpeed"),
		Options: speedOptions,
		Value:   chosenSpeed(p.Settings).name,
		Choose:  func(value string) { p.Site.Set(speedSetting, value) },
	}
	toggle := func(id, label, setting string) app.UI {
		return ui.Switch(id, label, p.Settings[setting] == "on", func(on bool) { p.Site.Set(setting, ui.OnOff(on)) })
	}
	warnings := func() app.UI {
		set := func(on bool) { p.Site.Set(warnSetting, ui.OnOff(on)) }
		return ui.Switch("warn", i18n.T("twenty48.warn"), p.Settings[warnSetting] != "off", set)
	}
	sized := (p.Game.Mode != model.Sprint || p.Game.Purpose != saved.Daily) && !late.IsMode(p.Game.Mode)
	return ui.Block("stack",
		ui.When(sized, size.Segments),
		ui.When(p.Game.Purpose == saved.Practice, warnings),
		autoplay.Segments(),
		toggle("arrow-buttons", i18n.T("twenty48.arrows"), arrowsSetting),
		toggle("quiet", i18n.T("twenty48.quiet"), quietSetting),
		toggle("letters", i18n.T("twenty48.letters"), lettersSetting),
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
