package review

import (
	"strconv"
	"time"

	"quartet/app/address"
	"quartet/app/features"
)

// bookmarkRest is the least time between two changes of the address. Safari throws an error at over 100 in 30 seconds.
const bookmarkRest = 400 * time.Millisecond

// A bookmark keeps the move that is shown in the address, so that a reload finds it.
type bookmark struct {
	env     features.Env
	address address.Address // as the address bar is to have it

	stopResting func() // nil unless it has just written
	unwritten   bool   // the address has changed since then
}

// set marks the position after so many moves, and whether the player is exploring.
func (b *bookmark) set(at int, exploring bool) {
	b.address.Show, b.address.View = strconv.Itoa(at+1), ""
	if exploring {
		b.address.View = address.AllMoves
	}
	b.unwritten = true
	if b.stopResting == nil {
		b.write()
	}
}

func (b *bookmark) write() {
	b.stopResting = nil
	if b.unwritten {
		b.unwritten = false
		b.env.History.Replace(b.address)
		b.stopResting = b.env.After(bookmarkRest, b.write)
	}
}

// stop drops a change that is yet to be written, since the address bar has gone on to something else.
func (b *bookmark) stop() {
	if b.stopResting != nil {
		b.stopResting()
	}
	b.stopResting, b.unwritten = nil, false
}
