package model

import (
	"strconv"
	"strings"

	"quartet/app/i18n"
	"quartet/rules/rps"
)

// The moves that are not throws.
const (
	StopMove    = "stop"
	ForfeitMove = "forfeit"
)

// Throws stand in the order of their keys.
var Throws = []rps.Throw{rps.Scissors, rps.Paper, rps.Rock}

// MoveOf returns a throw as a move.
func MoveOf(throw rps.Throw) string { return strconv.Itoa(int(throw)) }

// ThrowOf returns the player's throw in a move of a record, and whether the move is a round at all.
func ThrowOf(move string) (throw rps.Throw, isRound bool) {
	first, _, _ := strings.Cut(strings.TrimSpace(move), " ")
	if throw, err := rps.ParseThrow(first); err == nil {
		return throw, true
	}
	return rps.Forfeit, first == ForfeitMove
}

// NameOf returns the word by which texts, pictures and styles know a throw.
func NameOf(throw rps.Throw) string {
	return [...]string{rps.Forfeit: "forfeit", rps.Scissors: "scissors", rps.Paper: "paper", rps.Rock: "rock"}[throw]
}

// ResultOf is like [NameOf] for the result of a round.
func ResultOf(round rps.Round) string { return [...]string{"lost", "drawn", "won"}[round.Result()+1] }

// MoveName puts a move into words.
func MoveName(move string) string {
	if throw, isRound := ThrowOf(move); isRound {
		return i18n.T("rps.throw." + NameOf(throw))
	}
	return i18n.T("rps.stop")
}
