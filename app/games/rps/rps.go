// Package rps is rock-paper-scissors in the browser: its page, its words, its
// coach, and the console's play() and games().
package rps

import (
	"context"
	"embed"
	"fmt"

	"quartet/app/stage"
	"quartet/app/worker"
	"quartet/rules/rps"
)

//go:embed texts
var texts embed.FS

// Entry describes the game to the catalogue.
func Entry() *stage.Entry {
	return &stage.Entry{
		Path: "/rps", Rules: new(rules), View: view{}, Coach: new(coach), Texts: texts,
		Jobs:    []worker.Runner{adviseJob, judgeJob, habitsJob, repliesJob},
		Calls:   map[string]stage.Call{"review": review},
		Globals: map[string]stage.Global{"play": play, "games": games},
		Usage:   usage,
	}
}

const usage = `quartet.rps
  options   bestOf: 1, 3, 5, 7 or 9; or endless: true; opponent: "random" or "adaptive"
  moves     "1" scissors, "2" paper, "3" rock; "stop" ends an endless match
  state     bestOf (null if endless), opponent, player, computer, rounds: [{player, computer, result}]
  review(player, computer)   what the adaptive opponent would throw in each round

  await quartet.rps.start({bestOf: 5, opponent: "adaptive"});
  await quartet.rps.move("3");

play(lang?)    a match of rock-paper-scissors in dialogs
games(lang?)   your tally of matches
  Both speak Icelandic, unless given "en", "sv", "it" or "fr".`

func review(args stage.Args) (any, error) {
	rounds, err := roundsArg(args)
	if err != nil {
		return nil, err
	}
	return repliesJob.Call(context.Background(), rounds)
}

// roundsArg pairs up the throws of the two sides.
func roundsArg(args stage.Args) ([]rps.Round, error) {
	var sides [2][]rps.Throw
	for i, name := range []string{"player", "computer"} {
		if err := args.Need(i, name, &sides[i]); err != nil {
			return nil, err
		}
		for n, throw := range sides[i] {
			if throw < rps.Scissors || throw > rps.Rock {
				return nil, fmt.Errorf("%s[%d]: a throw is 1, 2 or 3, not %d", name, n, throw)
			}
		}
	}
	player, computer := sides[0], sides[1]
	if len(player) != len(computer) {
		return nil, fmt.Errorf("the lengths differ: player has %d throws and computer has %d", len(player), len(computer))
	}
	rounds := make([]rps.Round, len(player))
	for i := range rounds {
		rounds[i] = rps.Round{Player: player[i], Computer: computer[i]}
	}
	return rounds, nil
}
