package main

import (
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/players"
	"quartet/rules/twenty48/search"
)

// A model stands in for a person.
type model struct {
	name   string
	choose players.Player
}

// ladder returns the models, from the weakest to the strongest.
func ladder(player *search.Player) []model {
	glance := func(g twenty48.Game, _ *game.Chance) twenty48.Direction {
		advice, _ := player.Advise(g.Grid(), func() bool { return true })
		return advice.Best
	}
	coach := func(g twenty48.Game, _ *game.Chance) twenty48.Direction {
		advice, _ := player.Choose(g.Grid())
		return advice.Best
	}
	return []model{
		{"random", players.Random},
		{"circles the four keys", players.Circling},
		{"the coach's first glance, 1 move in 2 random", players.Slipping(glance, 2)},
		{"keeps to a corner, and looks two moves ahead", players.Tidy},
		{"the coach's first glance, 1 move in 10 random", players.Slipping(glance, 10)},
		{"the coach's first glance, 1 move in 50 random", players.Slipping(glance, 50)},
		{"the coach", coach},
	}
}
