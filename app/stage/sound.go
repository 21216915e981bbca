package stage

import (
	"math/bits"

	"quartet/app/session"
	"quartet/app/ui"
	"quartet/rules/game"
)

// scale is pentatonic, so that moves in any order sound well together.
var scale = []int{-9, -7, -5, -2, 0, 3, 5, 7, 10, 12, 15, 17}

// cueOf returns what the player hears and feels when one snapshot follows another. It has no notes for all but their own moves.
func cueOf[P, D any](before, now *session.Snapshot[P, D]) ui.Cue {
	switch change := now.Change; {
	case now.Refusal.Err != nil && now.Refusal.Count != before.Refusal.Count:
		return ui.Cue{Notes: []int{-14, -14}, Buzz: 40}
	case change.Count == before.Change.Count || change.Cause != session.Moved || change.Source != session.Player:
		return ui.Cue{}
	case now.Game.Status == game.Won && before.Game.Status != game.Won:
		return ui.Cue{Notes: []int{3, 7, 10, 15}, Buzz: 120}
	case now.Game.Over:
		return ui.Cue{Notes: []int{-2, -5, -9}, Buzz: 80}
	}
	gain := max(now.Game.Score-before.Game.Score, 0) // the more that a move gains, the higher it sounds
	return ui.Cue{Notes: []int{scale[min(bits.Len(uint(gain)), len(scale)-1)]}, Buzz: 8}
}
