package ui

// PaletteSetting names the setting that is [ColourBlind] for a player who has chosen that palette.
const PaletteSetting = "palette"

// ColourBlind is the palette that relies on neither red nor green.
const ColourBlind = "contrast"
