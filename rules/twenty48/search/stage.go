package search

import (
	"slices"

	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search/bitboard"
	"quartet/rules/twenty48/search/late"
	"quartet/rules/twenty48/search/network"
)

// A 4×4 game has two stages, each with a network of its own. This file has all
// that the search does differently in them.

// certain is the risk of a game that is sure to be lost. It is finer than the
// early network's, as late moves are told apart by very small risks.
const certain = network.Certain << 10

// The late network's log-odds are looked up from so far below even odds to so far above.
const mostLogOdds = 16 * late.Unit

// A riskTable holds [late.Risk], out of certain.
type riskTable [2 * mostLogOdds]int32

func (t *riskTable) fill() {
	for i := range t {
		t[i] = int32(certain * late.Risk(float64(i-mostLogOdds)))
	}
}

func (l *layout) isLate() bool {
	return l.size == twenty48.DefaultSize && 1<<slices.Max(l.boxes()) >= late.FirstTile
}

// setStage chooses the network for a whole search, so that its ratings can be compared.
func (p *Player) setStage(isLate bool) {
	if isLate != p.isLate {
		p.isLate = isLate
		p.cache.forget()
		clear(p.rows[:])
		clear(p.columns[:])
	}
}

// board packs a 4×4 layout the way up that the stage's network needs.
func (p *Player) board(l *layout) bitboard.Board {
	if p.isLate {
		return p.late.Orient(l.board())
	}
	return l.board()
}

// rate returns the risk of a slid board, without looking ahead.
func (p *Player) rate(b bitboard.Board) int {
	if p.isLate {
		return int(p.risks[max(0, min(p.late.LogOdds(b)+mostLogOdds, len(p.risks)-1))])
	}
	return p.early.Risk(b) * (certain / network.Certain)
}

// lost returns the risk of a board that has no move left. It counts several
// times over: the networks learned from play without search, so they overrate
// the harm of disorder, and would otherwise stake the game to keep a corner.
func (p *Player) lost() int {
	if p.isLate {
		return 4 * certain
	}
	return 2 * certain
}

// contention returns the risk up to which a move is searched deeper, given that of the best.
func (p *Player) contention(best int) int {
	if p.isLate {
		return best + best>>1 + certain/100
	}
	return best + certain/10
}

// deserved returns the number of moves searched at which to stop deepening. It
// grows with the risk, since games are lost in a few hard stretches.
func (p *Player) deserved(best int) int {
	const (
		earlyWork, lateWork = 320_000, 400_000 // for a game on the brink

		// Even a late board that looks safe may be a few tiles from a forced move that breaks the chain.
		leastLateWork = 12_000
	)
	risk := max(0, min(float64(best)/certain, 1))
	if p.isLate {
		return leastLateWork + int(lateWork*risk)
	}
	return int(earlyWork * risk * risk)
}
