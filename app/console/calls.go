package console

import (
	"cmp"
	"encoding/json"
	"errors"

	"quartet/app/session"
)

// GameFuncs returns the functions that every game has.
func GameFuncs[P session.Position[P], D any](s *session.Session[P, D]) map[string]Func {
	// withState makes a function of a command. It replies with the state that the command leaves.
	withState := func(command func(Args) (*session.Command, error)) Func {
		return func(args Args, reply func(any, error)) {
			s.Refresh() // a script acts on the newest position, whichever tab made it
			c, err := command(args)
			if err != nil {
				reply(nil, err)
				return
			}
			c.Finally(func(err error) { reply(s.State(), err) })
		}
	}
	return map[string]Func{
		"start": withState(func(args Args) (*session.Command, error) {
			request, err := requestArg(args, s.Env())
			if err != nil {
				return nil, err
			}
			return s.Start(request), nil
		}),
		"move": withState(func(args Args) (*session.Command, error) {
			move, err := moveArg(args)
			if err != nil {
				return nil, err
			}
			return s.Play(move, session.Script), nil
		}),
		"state": withState(func(Args) (*session.Command, error) { return s.Refresh(), nil }),
		"undo":  withState(func(Args) (*session.Command, error) { return s.Undo(), nil }),
		"link": func(_ Args, reply func(any, error)) {
			s.Refresh().Finally(func(error) {
				l, err := s.Link()
				if err != nil {
					reply(nil, err)
					return
				}
				reply(s.URL(l))
			})
		},
		"hint": func(_ Args, reply func(any, error)) {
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

func requestArg(args Args, env session.Env) (request session.Request, err error) {
	var options map[string]json.RawMessage
	if err := args.Allow(0, "options", &options); err != nil {
		return request, err
	}
	if request.Seed, err = seedOf(options["seed"]); err != nil {
		return request, err
	}
	var daily bool
	if err := (Args{options["daily"]}).Allow(0, "daily", &daily); err != nil {
		return request, err
	}
	if daily {
		request.Daily = new(env.Today())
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
