package main

import (
	"encoding/json"
	"fmt"
	"slices"

	"quartet/app/games/mines/model"
	"quartet/rules/game"
	"quartet/rules/mines"
)

// habits are what tells one model player from another.
type habits struct {
	weakness string // the kind of click that is planted, as the account names it
	factor   int    // how many times as long it takes
	chords   bool   // it flags and chords where it can, and otherwise sets no flags
	anyBoard bool   // its games include those in which the weakness never came up
}

// A player is a model of a person who clears a board. It takes the nearest cell that one number
// shows, or else the nearest pattern, or else a lucky guess, and waits for as long as that takes it.
type player struct {
	habits
	mind
	chance game.Chance

	game   mines.Game
	hand   mines.Cell
	clicks []model.Click
	now    int
	met    bool // its weakness has come up
}

// usualWaits are in milliseconds. All thought takes equally long, so that the planted weakness is the only one.
var usualWaits = map[string]int{
	"plain": 350, "waste": 350, "jump": 700, "guess": 1100,
	"1-1": 1100, "1-2": 1100, "1-2-1": 1100, "1-2-2-1": 1100,
}

// wins returns n won games on expert boards.
func (h habits) wins(seed string, n int) (games []model.LoggedGame, _ error) {
	for i := 0; len(games) < n; i++ {
		g, met, err := h.win(fmt.Sprint(seed, " ", i))
		if err != nil {
			return nil, err
		}
		if met || h.anyBoard {
			games = append(games, g)
		}
	}
	return games, nil
}

// win returns one such game, and whether the weakness came up in it.
func (h habits) win(seed string) (logged model.LoggedGame, met bool, err error) {
	size := model.Expert
	setup := mines.Setup{Mode: mines.Classic, Width: size.Width, Height: size.Height, Mines: size.Mines}
	g, err := mines.New(setup, seed)
	if err != nil {
		return logged, false, err
	}
	p := &player{habits: h, chance: game.NewChance(seed + h.weakness), game: g}
	p.known, p.spent = map[mines.Cell]bool{}, map[mines.Cell]bool{}
	p.play(mines.Open, mines.Cell{Row: size.Height / 2, Column: size.Width / 2})
	for p.game.Status() == game.Playing {
		p.step()
	}
	logged.Record = game.Record{Game: model.Name, Seed: seed}
	logged.Moves, logged.Log = model.SplitClicks(p.clicks)
	logged.Setup, err = json.Marshal(setup)
	return logged, p.met, err
}

// step takes the next thing that the player can see, or guesses.
func (p *player) step() {
	if p.weakness == "waste" {
		p.clickInVain()
	}
	cells := p.byNearness(p.hand)
	if safe, ok := p.firstSafe(cells); ok {
		p.openPlainly(safe)
		return
	}
	found, ok := p.think(cells)
	if !ok {
		p.guess(cells)
		return
	}
	if p.chords && len(found.mined) > 0 {
		p.click(found.kind, mines.Flag, found.mined[0])
		return
	}
	safe, _ := p.firstSafe(slices.Concat(found.safe, cells))
	p.click(found.kind, mines.Open, safe)
}

// openPlainly opens a cell that is known to be safe, by a chord if that is the player's habit.
func (p *player) openPlainly(safe mines.Cell) {
	for _, number := range p.ring(safe, 1) {
		if need, _ := p.needs(number); !p.chords || !p.isOpen(number) || need > 0 {
			continue
		}
		for _, c := range p.ring(number, 1) {
			if p.known[c] && p.mark(c) != 'F' {
				p.click("plain", mines.Flag, c)
			}
		}
		p.click("plain", mines.Chord, number)
		return
	}
	p.click("plain", mines.Open, safe)
}

func (p *player) guess(cells []mines.Cell) {
	layout := p.game.Layout()
	i := slices.IndexFunc(cells, func(c mines.Cell) bool { return !p.isOpen(c) && layout[c.Row][c.Column] != '*' })
	p.click("guess", mines.Open, cells[i])
}

// clickInVain now and then flags a mine that no chord will use or, if the player chords, presses a number twice.
func (p *player) clickInVain() {
	near := p.ring(p.hand, 1)
	unflagged := slices.IndexFunc(near, func(c mines.Cell) bool { return p.known[c] && p.mark(c) != 'F' })
	switch last := p.clicks[len(p.clicks)-1]; {
	case p.chance.IntN(4) > 0:
	case !p.chords && unflagged >= 0:
		p.click("waste", mines.Flag, near[unflagged])
	case last.Action == mines.Chord:
		p.wait("waste")
		p.clicks = append(p.clicks, model.Click{Move: last.Move, Millis: p.now, Idle: true})
	}
}

func (p *player) click(kind string, action mines.Action, c mines.Cell) {
	if kind == "plain" && model.Distance(c, p.hand) > 4 {
		kind = "jump"
	}
	p.wait(kind)
	p.play(action, c)
}

// wait lets from half to one and a half of a usual wait pass. A player who is weak at plain clicks hesitates before one in five.
func (p *player) wait(kind string) {
	millis := usualWaits[kind] * (50 + p.chance.IntN(101)) / 100
	if kind == p.weakness && kind != "waste" && (kind != "plain" || p.chance.IntN(5) == 0) {
		millis *= p.factor
	}
	p.now += millis
	p.met = p.met || kind == p.weakness
}

func (p *player) play(action mines.Action, c mines.Cell) {
	move := mines.Move{Action: action, Cell: c}
	p.game, _ = p.game.Play(move.String()) // the cell is on the board, and the game under way
	p.rows = p.game.Rows()
	p.hand, p.clicks = c, append(p.clicks, model.Click{Move: move, Millis: p.now})
}
