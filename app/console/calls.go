package console

import (
	"cmp"
	"encoding/json"
	"errors"

	"quartet/app/day"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/rules/game"
)

// A Part is a game's own part of the console. All of it is optional.
type Part[P any] struct {
	Calls   map[string]Call                   // quartet.<name>.<key>, beside those that every game has
	Globals map[string]func(Site, Args) error // window.<key>; each is a [Global]
	Usage   string                            // its part of quartet.help()
	// CheckBot, if set, refuses a bot's move that would keep a game from ever ending.
	CheckBot func(at P, move string) error
	// MostScore returns a score that no game from a start can exceed. Without it, a run takes its own best for that.
	MostScore func(start P) int
}

// Site is the rest of the site, as a game's own globals use it.
type Site interface {
	// Random draws a seed.
	Random() string
	// Keep adds a finished free game that was played away from the page.
	Keep(record game.Record) error
	// Tally sums up the player's results in a mode.
	Tally(mode string) saved.Tally
	// WhenReady calls f once the results have been read, which may be at once.
	WhenReady(f func())
}

// A Game is one game in the site, as the functions that every game has use it.
type Game[P session.Position[P], D any] interface {
	Site
	Session() *session.Session[P, D]
	// Prepare is called before a script's command, so that the session has the game that was last shown.
	Prepare()
	// Start begins a game, and opens its page.
	Start(session.Request) *session.Command
	// Link returns the URL that opens the game at its present move.
	Link() (string, error)
	// SeedDaily returns a request for a daily game with the day's seed.
	SeedDaily(session.Request) (session.Request, error)
}

// Add adds a game's functions to the console.
func Add[P session.Position[P], D any](api *API, g Game[P, D], part Part[P]) {
	name := g.Session().Rules().Name
	for key, f := range commonFuncs(g) {
		api.Funcs[name+"."+key] = f
	}
	for key, call := range part.Calls {
		api.Funcs[name+"."+key] = call.Func(api.Env)
	}
	for key, global := range part.Globals {
		api.Globals[key] = func(args Args) error { return global(g, args) }
	}
	api.Runners[name] = runnerOf(g, part)
	if part.Usage != "" {
		api.Usage = append(api.Usage, part.Usage)
	}
}

// AfterCommands returns a function that replies with a text about the game, once earlier commands are done.
func AfterCommands[P session.Position[P], D any](g Game[P, D], text func() (string, error)) Func {
	return func(_ Args, reply func(any, error)) {
		g.Prepare()
		g.Session().Sync().Finally(func(session.Result) { reply(text()) })
	}
}

// commonFuncs returns the functions that every game has.
func commonFuncs[P session.Position[P], D any](g Game[P, D]) map[string]Func {
	s := g.Session()
	// withState makes a function of a command. It replies with the state that the command leaves.
	withState := func(command func(Args) (*session.Command, error)) Func {
		return func(args Args, reply func(any, error)) {
			g.Prepare()
			c, err := command(args)
			if err != nil {
				reply(nil, err)
				return
			}
			c.Finally(func(r session.Result) { reply(s.State(), r.Err) })
		}
	}
	return map[string]Func{
		"start": withState(func(args Args) (*session.Command, error) {
			request, err := requestArg(args, s.Env())
			if err != nil {
				return nil, err
			}
			return g.Start(request), nil
		}),
		"move": withState(func(args Args) (*session.Command, error) {
			move, err := moveArg(args)
			if err != nil {
				return nil, err
			}
			return s.Play(move, session.Script), nil
		}),
		"state": withState(func(Args) (*session.Command, error) { return s.Sync(), nil }),
		"undo":  withState(func(Args) (*session.Command, error) { return s.Undo(), nil }),
		"link":  AfterCommands(g, g.Link),
		"hint": func(_ Args, reply func(any, error)) {
			g.Prepare()
			s.Hint(func(hint *session.Hint[D], err error) {
				if err != nil {
					reply(nil, err)
					return
				}
				reply(map[string]string{"move": hint.Move, "reason": hint.Reason}, nil)
			})
		},
	}
}

// requestArg reads the options of start(). It takes out seed and daily, and leaves the rest to the game.
func requestArg(args Args, env session.Env) (request session.Request, err error) {
	var options map[string]json.RawMessage
	if err := args.Allow(0, "options", &options); err != nil {
		return request, err
	}
	request.Seed, err = seedOf(options["seed"])
	if err != nil {
		return request, err
	}
	var daily bool
	if err := (Args{options["daily"]}).Allow(0, "daily", &daily); err != nil {
		return request, err
	}
	if daily {
		request.Daily = new(day.Of(env.Now()))
	}
	delete(options, "seed")
	delete(options, "daily")
	request.Options, err = json.Marshal(options)
	return request, err
}

// seedOf reads a seed. It is "" only if none is given.
func seedOf(value json.RawMessage) (string, error) {
	text, ok := textOf(value)
	if !ok {
		return "", errors.New("seed: expected a string or a whole number")
	}
	return cmp.Or(text, string(value)), nil // "" is a seed like any other
}

func moveArg(args Args) (string, error) {
	var value json.RawMessage
	if err := args.Need(0, "the move", &value); err != nil {
		return "", err
	}
	move, ok := textOf(value)
	if !ok {
		return "", errors.New("the move: expected a string")
	}
	return move, nil
}
