package rps

import (
	"context"
	"fmt"

	"quartet/app/console"
	"quartet/app/engine"
	"quartet/app/games/rps/model"
	"quartet/rules/rps"
)

const usage = `quartet.rps
  options   bestOf: 1, 3, 5, 7 or 9; or endless: true; opponent: "random" or "adaptive"
  moves     "1" scissors, "2" paper, "3" rock; "stop" ends an endless match
  state     bestOf (null if endless), opponent, player, computer, rounds: [{player, computer, result}]
  review(player, computer)   what the adaptive opponent would throw in each round

  await quartet.rps.start({bestOf: 5, opponent: "adaptive"});
  await quartet.rps.move("3");

  // A bot that throws what beats the computer's last throw
  await quartet.run("rps", {bestOf: 9, opponent: "adaptive"}, ({rounds}) => {
    const last = rounds.at(-1)?.computer ?? 1;
    return {1: "3", 2: "1", 3: "2"}[last];
  }, {games: 20});

  To beat, with the options of that bot. The score is the rounds won
  random  wins 49.3% (46.2–52.4), mean score 3.75 (3.66–3.84), in 1000 games
  coach   wins 100.0% (99.6–100.0), mean score 5.00 (4.98–5.00), in 1000 games

play(lang?)    a match of rock-paper-scissors in dialogs
games(lang?)   your tally of matches
  Both speak Icelandic, unless given "en", "sv", "it" or "fr".`

func replies(ctx context.Context, e engine.Engine, args console.Args) (any, error) {
	rounds, err := roundsArg(args)
	if err != nil {
		return nil, err
	}
	return model.RepliesJob.Call(ctx, e, rounds)
}

// roundsArg pairs up the throws of the two sides.
func roundsArg(args console.Args) ([]rps.Round, error) {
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
