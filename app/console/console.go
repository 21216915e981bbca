// Package console is the JavaScript API: play(), games() and quartet.*.
// It is a public contract, which its README.md sets out.
package console

import (
	"context"
	"maps"
	"slices"
	"strings"

	"quartet/app/engine"
	"quartet/app/session"
	"quartet/app/task"
)

// A Func is a console function that gives a promise. It returns at once, and calls reply once.
type Func func(args Args, reply func(value any, err error))

// A Global is a console function that shows its own output, and returns nothing.
// It runs within the caller's own call, so it must not wait.
type Global func(args Args) error

// A Call is a game's own console function, which touches no game.
type Call func(ctx context.Context, e engine.Engine, args Args) (any, error)

// Func returns the call as a function that runs in env.
func (c Call) Func(env session.Env) Func {
	return func(args Args, reply func(any, error)) {
		task.Start(env, func(ctx context.Context) (value any, err error) {
			err = guard(func() (err error) {
				value, err = c(ctx, env.Engine, args)
				return err
			})
			return value, err
		}).Then(reply)
	}
}

// API is the whole of the console.
type API struct {
	Funcs   map[string]Func   // by their path under quartet, such as "mines.start"
	Globals map[string]Global // by their name on window
	Runners map[string]Runner // by the game's name
	Env     session.Env
	Usage   []string // each game's part of quartet.help()
}

// Names lists the functions, such as "quartet.mines.start", for the boot script
// to stand in for until the program runs.
func (api API) Names() []string {
	names := slices.AppendSeq([]string{"quartet.help", "quartet.run"}, maps.Keys(api.Globals))
	for path := range api.Funcs {
		names = append(names, "quartet."+path)
	}
	slices.Sort(names)
	return names
}

const greeting = `Quartet: play() plays rock-paper-scissors here and games() shows your tally ("en" for English). ` +
	`quartet.help() has the rest.`

const commonUsage = `Quartet's console API

await quartet.ready     resolves once the page takes input
quartet.friends(name, day?)   the others' results at a daily game, or at "wordle": [{name, status, moves, assisted}]
quartet.review(game)    {summary, skill, luck, moves} for a link or a record {game, setup, seed, moves}
                        Each move is {move, grade, cost, reason, better}; cost is the points of skill that it lost
                        A word game's review also has coach, the coach's own guesses
quartet.receive(text)   adds what a link, a group's chat or an export has, as pasting it and agreeing does
                        {games, results}: how many were new
quartet.daily(name)     {played, won, streak, bestStreak} of your daily games of "word", "mines" or "twenty48"
quartet.transfer()      the link that takes your results to another device
quartet.run(name, options, player, {games, seed}?)
                        plays whole games without drawing or saving them; player(state) gives
                        a move, or a promise of one. {games, won, seed, summary, results}, with
                        {status, score, moves, record} for each game. summary is {winRate, meanScore},
                        each {value, low, high} with its 95% interval. Each game below has figures to beat

Each game below has these, which act on its game that was last shown. They give
promises of plain data; a bad argument or an illegal move rejects, and changes
nothing. Rows and columns count from 0.

  start(options?)   opens the page and starts a game; every game takes {seed}
  move(text)        plays a move, and marks the game as assisted
  state()           {status, moves, ...} of the game, or null
  undo()            takes a move back, where the game allows it
  link()            a URL that opens this game at this move
  share()           the text that Share sends, once the game has a result
  hint()            {move, reason}`

// Help returns what quartet.help() prints.
func (api API) Help() string {
	return strings.Join(append([]string{commonUsage}, api.Usage...), "\n\n")
}
