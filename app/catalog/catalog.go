// Package catalog lists the games. Routes, home cards, statistics, saves, links
// and the console API all derive from this list.
package catalog

import (
	"quartet/app/games/mines"
	"quartet/app/games/rps"
	"quartet/app/games/twenty48"
	"quartet/app/games/word"
	"quartet/app/i18n"
	"quartet/app/shell"
)

// Games returns the games in the order in which the site shows them. fetch gets the files that they need.
func Games(fetch i18n.Fetch) []shell.Game {
	return []shell.Game{
		shell.GameOf(rps.Game()),
		shell.GameOf(word.Game(fetch)),
		shell.GameOf(mines.Game()),
		shell.GameOf(twenty48.Game()),
	}
}
