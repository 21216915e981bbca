// Package coaches is the catalogue's half in the engine: the games that have a coach.
package coaches

import (
	"quartet/app/engine"
	devices "quartet/app/features/devices/coach"
	paste "quartet/app/features/paste/coach"
	mines "quartet/app/games/mines/coach"
	minesasked "quartet/app/games/mines/coach/asked"
	"quartet/app/games/mines/coach/files"
	rps "quartet/app/games/rps/coach"
	twenty48 "quartet/app/games/twenty48/coach"
	twenty48asked "quartet/app/games/twenty48/coach/asked"
	word "quartet/app/games/word/coach"
	wordasked "quartet/app/games/word/coach/asked"
	"quartet/app/games/word/coach/elsewhere"
	"quartet/app/i18n"
)

// Server returns a server that answers the jobs of every coach. fetch gets the files that they need.
func Server(fetch i18n.Fetch) *engine.Server {
	s := new(engine.Server)
	rps.Register(s)
	word.Register(s, fetch)
	elsewhere.Register(s, fetch)
	mines.Register(s)
	twenty48.Register(s)
	paste.Register(s, files.Pasted)
	wordasked.Register(s, fetch)
	minesasked.Register(s)
	twenty48asked.Register(s)
	devices.Register(s)
	engine.HandleAssess(s)
	return s
}
