package console

import (
	"strings"

	"quartet/app/stage"
)

const greeting = `Quartet: play() plays rock-paper-scissors here and games() shows your tally ("en" for English). quartet.help() has the rest.`

const commonUsage = `Quartet's console API

await quartet.ready   resolves once the page takes input

Each game below has these. They give promises of plain data; a bad argument or
an illegal move rejects, and changes nothing. Rows and columns count from 0.

  start(options?)   opens the page and starts a game; every game takes {seed}
  move(text)        plays a move, and marks the game as assisted
  state()           {status, moves, ...} of the current game, or null
  undo()            takes a move back, where the game allows it
  link()            a URL that opens this game at this move
  hint()            {move, reason}`

// usage returns what quartet.help() prints.
func usage(seats []*stage.Seat) string {
	parts := []string{commonUsage}
	for _, seat := range seats {
		parts = append(parts, seat.Usage)
	}
	return strings.Join(parts, "\n\n")
}
