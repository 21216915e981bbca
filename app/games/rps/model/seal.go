package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"quartet/app/saved"
	"quartet/rules/game"
	"quartet/rules/rps"
)

// Friend is the mode of a match against a [Seal].
const Friend = "friend"

// A Seal holds the throws that a friend chose for a match, to be played against in their absence.
type Seal struct {
	Throws string `json:"throws"`       // a digit for each round; if draws use them up, the rest are random
	By     string `json:"by,omitempty"` // the friend's name
	// Against is the player's own seal, in a match that a friend played against it. Their throws are then the seal.
	Against *Seal `json:"against,omitempty"`
}

// setup is what a record keeps of a match.
type setup struct {
	rps.Setup
	Seal *Seal `json:"seal,omitempty"`
}

// SealLength returns how many throws to seal. Draws are played again, yet so many settle 96 matches in 100 or more.
func SealLength(bestOf int) int { return 2*bestOf + 1 }

// SealedMatch returns the start of a match against a seal.
func SealedMatch(bestOf int, seal Seal, seed string) game.Record {
	data, _ := json.Marshal(setup{rps.Setup{BestOf: bestOf}, &seal}) // plain data always has an encoding
	return game.Record{Game: Name, Setup: data, Seed: seed}
}

// beginSealed starts a match in which the rules are told the friend's throw with each move.
func beginSealed(s setup, seed string) (*Position, error) {
	if s.Endless || s.Adaptive || s.Seal.Throws == "" || strings.Trim(s.Seal.Throws, "123") != "" {
		return nil, errors.New("a seal has throws of 1, 2 or 3, for a match with a fixed length")
	}
	g, err := rps.New(rps.Setup{BestOf: s.BestOf, Adaptive: true}, seed)
	seal := &Seal{Throws: s.Seal.Throws, By: saved.CleanName(s.Seal.By), Against: s.Seal.Against}
	return &Position{Game: g, Seal: seal, seed: seed}, err
}

// playSealed plays each of the player's throws against the friend's for that round.
func (p *Position) playSealed(moves []string) (*Position, error) {
	next := *p
	for _, move := range moves {
		throw, err := rps.ParseThrow(move)
		if err == nil {
			next.Game, err = next.Game.Play(MoveOf(throw) + " " + next.sealedThrow())
		}
		if err != nil {
			return &next, err
		}
	}
	return &next, nil
}

// sealedThrow returns the friend's throw in the next round.
func (p *Position) sealedThrow() string {
	round := p.Moves()
	if round < len(p.Seal.Throws) {
		return p.Seal.Throws[round : round+1]
	}
	chance := game.NewChance(p.seed + " " + strconv.Itoa(round))
	return MoveOf(Throws[chance.IntN(len(Throws))])
}

// FromFriendsSide returns a match against a seal as the friend would see it: played against the throws of a player with a name.
func (p *Position) FromFriendsSide(name string) game.Record {
	var own, theirs []string
	for _, round := range p.Rounds() {
		own = append(own, MoveOf(round.Player))
		theirs = append(theirs, MoveOf(round.Computer))
	}
	seal := Seal{Throws: strings.Join(own, ""), By: name, Against: &Seal{Throws: p.Seal.Throws, By: p.Seal.By}}
	record := SealedMatch(p.Setup().BestOf, seal, p.seed)
	record.Moves = theirs
	return record
}

// setupToShare returns the setup that the match began from, whichever side it is seen from.
func setupToShare(p *Position) any {
	if p.Seal == nil {
		return setup{Setup: p.Setup()}
	}
	return setup{p.Setup(), cmp.Or(p.Seal.Against, p.Seal)}
}
