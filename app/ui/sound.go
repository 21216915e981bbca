package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
)

// SoundSetting is "on" if the player has chosen sounds and haptics.
const SoundSetting = "sound"

// A Cue is a few synthesised notes, and a vibration where the device has one.
type Cue struct {
	Notes []int // one after the other, in semitones from the A of 440 Hz
	Buzz  int   // milliseconds
}

// The times of a note, in seconds, and its volume.
const (
	noteGap    = 0.09
	noteLength = 0.16
	volume     = 0.12
)

// audio is made by the first cue, since a browser allows sound only after input.
var audio app.Value

// Play returns at once, and the browser does the rest.
func (c Cue) Play() {
	if navigator := browser.Global("navigator"); navigator.Get("vibrate").Truthy() && c.Buzz > 0 {
		navigator.Call("vibrate", c.Buzz)
	}
	if audio == nil {
		audio = browser.Global("AudioContext").New()
	}
	if audio.Get("state").String() != "running" {
		audio.Call("resume")
	}

	start := audio.Get("currentTime").Float()
	for _, note := range c.Notes {
		tone, level := audio.Call("createOscillator"), audio.Call("createGain")
		tone.Set("type", "triangle")
		tone.Get("frequency").Set("value", 440*math.Exp2(float64(note)/12))
		level.Get("gain").Call("setValueAtTime", volume, start)
		level.Get("gain").Call("exponentialRampToValueAtTime", volume/100, start+noteLength)
		tone.Call("connect", level).Call("connect", audio.Get("destination"))
		tone.Call("start", start)
		tone.Call("stop", start+noteLength)
		start += noteGap
	}
}

// SoundSwitch draws the one switch for sounds and haptics. Turning it on gives a sample.
func SoundSwitch(label, setting string, set func(name, value string)) app.UI {
	return Switch(SoundSetting, label, setting == "on", func(on bool) {
		set(SoundSetting, OnOff(on))
		if on {
			Cue{Notes: []int{3, 10}, Buzz: 20}.Play()
		}
	})
}
