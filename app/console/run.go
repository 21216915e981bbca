package console

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"quartet/app/limit"
	"quartet/app/session"
	"quartet/rules/game"
)

// The limits of a run.
const (
	maxGames = 10_000
	maxIdle  = 1000 // moves in a row that change nothing
)

// A Player is a script's bot. It waits for the move at a state.
type Player func(state map[string]any) (move string, err error)

// A Run is what quartet.run gives.
type Run struct {
	Games   int      `json:"games"`
	Won     int      `json:"won"`
	Seed    string   `json:"seed"` // which gives these games again; "" for daily games
	Summary Summary  `json:"summary"`
	Results []Played `json:"results"`
}

// Played is one game of a [Run].
type Played struct {
	Status game.Status `json:"status"`
	Score  int         `json:"score"`
	Moves  int         `json:"moves"`
	Record game.Record `json:"record"`
}

// A Runner plays games of one kind without drawing or saving them.
type Runner func(ctx context.Context, request session.Request, games int, player Player) (*Run, error)

// Run is quartet.run. The player stands for the third of args, which is not plain data.
func (api API) Run(ctx context.Context, args Args, player Player) (*Run, error) {
	var name string
	if err := args.Need(0, "the game's name", &name); err != nil {
		return nil, err
	}
	runner := api.Runners[name]
	if runner == nil {
		names := slices.Sorted(maps.Keys(api.Runners))
		return nil, fmt.Errorf("%q is not one of the games: use %s", name, strings.Join(names, ", "))
	}
	request, err := requestArg(args[1:], api.Env)
	if err != nil {
		return nil, err
	}
	settings := struct {
		Games int             `json:"games"`
		Seed  json.RawMessage `json:"seed"`
	}{Games: 1}
	if err := args.Allow(3, "the fourth argument", &settings); err != nil {
		return nil, err
	}
	seed, err := seedOf(settings.Seed)
	switch {
	case err != nil:
		return nil, err
	case settings.Games < 1 || settings.Games > maxGames:
		return nil, fmt.Errorf("games must be from 1 to %d, not %d", maxGames, settings.Games)
	case seed != "" && request.Seed != "" && seed != request.Seed:
		return nil, errors.New("seed: the options have another")
	}
	request.Seed = cmp.Or(request.Seed, seed)
	if request.Seed == "" && request.Daily == nil {
		request.Seed = api.Env.Random()
	}
	return runner(ctx, request, settings.Games, player)
}

// runnerOf returns the runner of a game. A run's first game is the one that start() gives for its seed.
func runnerOf[P session.Position[P], D any](site Game[P, D], part Part[P]) Runner {
	rules := site.Session().Rules()
	return func(ctx context.Context, request session.Request, games int, player Player) (_ *Run, err error) {
		run := &Run{Games: games, Seed: request.Seed}
		if request.Daily != nil {
			request, err = site.SeedDaily(request)
			if err != nil {
				return nil, err
			}
		}
		var scores []int
		mostScore := 0
		for n := 1; n <= games; n++ {
			if n > 1 && request.Daily == nil {
				request.Seed = run.Seed + "/" + strconv.Itoa(n)
			}
			g, err := rules.NewGame(ctx, request)
			if err != nil {
				return nil, err
			}
			if part.MostScore != nil {
				mostScore = max(mostScore, part.MostScore(g.Position()))
			}
			if err := playOut(ctx, rules, g, part, player); err != nil {
				return nil, fmt.Errorf("game %d, move %d: %w", n, g.Played+1, err)
			}
			outcome := g.Outcome
			if outcome.Status == game.Won {
				run.Won++
			}
			run.Results = append(run.Results, Played{outcome.Status, outcome.Score, g.Played, g.Record})
			scores = append(scores, outcome.Score)
		}
		run.Summary = Summary{rate(run.Won, games), mean(scores, mostScore)}
		return run, nil
	}
}

// playOut has a player move until no move is left.
func playOut[P session.Position[P], D any](
	ctx context.Context, rules *session.Rules[P, D], g *session.Game[P, D], part Part[P], player Player,
) error {
	for idle := 0; !g.Over; {
		played := g.Played
		if err := limit.Check(limit.Moves, played+1, rules.MaxMoves()); err != nil {
			return err
		}
		move, err := player(g.Position().State("", 0))
		if err != nil {
			return err
		}
		if part.CheckBot != nil {
			if err := part.CheckBot(g.Position(), move); err != nil {
				return err
			}
		}
		if err := g.Play(ctx, move); err != nil {
			return fmt.Errorf("%.100q was refused: %w", move, err)
		}
		idle++
		if g.Played > played {
			idle = 0
		}
		if idle == maxIdle {
			return fmt.Errorf("%d moves in a row changed nothing, the last of them %.100q", maxIdle, move)
		}
	}
	return nil
}
