package mines

import (
	"context"
	"errors"
	"slices"
	"time"

	"quartet/app/address"
	"quartet/app/event"
	"quartet/app/features"
	"quartet/app/features/review"
	"quartet/app/features/rush"
	"quartet/app/games/mines/model"
	"quartet/app/parts"
	"quartet/app/task"
	"quartet/rules/mines"
)

// rushView is the [address.Address.View] of the pattern rush. Its Seed and Show are a friend's seed and score.
const rushView = "rush"

const (
	rushTime     = 2 * time.Minute
	rushMistakes = 3
	glance       = 250 * time.Millisecond // an earlier tap was meant for the pattern before
)

type rushPhase int

const (
	rushReady   rushPhase = iota
	rushWaiting           // for the engine
	rushAsking            // only now does the clock run
	rushMissed            // the answer is shown
	rushOver
)

// A rushRun is one run of the pattern rush: as many safe cells as can be found before the time or the mistakes run out.
type rushRun struct {
	env     features.Env
	explain func(error) string
	seed    string
	another string // the seed of the run after this
	toBeat  int    // a friend's score, or 0
	damaged bool   // the address had a seed that is not valid

	phase    rushPhase
	result   rush.Result
	mistakes int
	record   int  // before this run
	counted  bool // it was the first of its seed

	pattern, coming model.RushPattern
	at              *model.Position // nil before the first pattern
	tried           mines.Cell      // the last mistake

	next   *task.Task[struct{}] // makes the coming pattern
	asking *task.Task[struct{}] // waits to show it
	err    error                // why it has not come

	spent     time.Duration // on the patterns before this one
	shown     time.Duration // the uptime at which this one came
	stopClock func()

	event.Listeners
}

func openRush(env features.Env, host review.Host, a address.Address) parts.Screen {
	r := &rushRun{
		env:       env,
		explain:   host.Explain,
		seed:      a.Seed,
		toBeat:    max(model.Number(a.Show), 0),
		stopClock: func() {},
	}
	if !rush.IsSeed(r.seed) {
		r.seed, r.toBeat, r.damaged = env.Random(), 0, a.Seed != ""
	}
	r.another = env.Random()
	r.result.Times = map[string]rush.Times{}
	r.prepare(0)
	return r
}

// Close ends a run that is under way, so that leaving gives no second try at its patterns.
func (r *rushRun) Close() {
	r.end()
	r.next.Cancel()
}

// prepare has the engine make a pattern while the player looks at the one before.
func (r *rushRun) prepare(number int) {
	r.next = task.Run(r.env, func(ctx context.Context) (err error) {
		r.coming, err = model.RushJob.Call(ctx, r.env.Engine, model.RushPlace{Seed: r.seed, Number: number})
		return err
	})
}

// goOn begins the run, or leads on from a mistake or a failure of the engine.
func (r *rushRun) goOn() {
	switch {
	case r.mistakes == rushMistakes:
		r.end()
	case r.phase == rushReady || r.phase == rushMissed || r.err != nil:
		r.ask()
	}
}

func (r *rushRun) ask() {
	number := r.result.Score + r.mistakes
	r.phase, r.err = rushWaiting, nil
	r.asking = task.Start(r.env, r.next.Wait).Then(func(_ struct{}, err error) {
		if errors.Is(err, context.Canceled) {
			return
		}
		if err == nil {
			err = r.show(r.coming)
		}
		if err == nil {
			number++
		}
		r.err = err
		r.prepare(number)
		r.Notify()
	})
	r.Notify()
}

func (r *rushRun) show(p model.RushPattern) error {
	start, err := model.Begin(p.Record.Setup, p.Record.Seed)
	if err != nil {
		return err
	}
	at, err := start.Play(p.Record.Moves...)
	if err != nil {
		return err
	}
	r.pattern, r.at, r.phase, r.shown = p, at, rushAsking, r.env.Uptime()
	r.tick()
	return nil
}

func (r *rushRun) timeLeft() time.Duration {
	left := rushTime - r.spent
	if r.phase == rushAsking {
		left -= r.env.Uptime() - r.shown
	}
	return left
}

// tick ends the run if its time is up, and otherwise comes again when the clock shows another second.
func (r *rushRun) tick() {
	left := r.timeLeft()
	if left <= 0 {
		r.end()
		return
	}
	r.stopClock = r.env.After((left-1)%time.Second+1, r.tick)
	r.Notify()
}

// answer takes the player's cell. One that is open or flagged is no answer.
func (r *rushRun) answer(c mines.Cell) {
	took := r.env.Uptime() - r.shown
	if r.phase != rushAsking || took < glance || r.timeLeft() <= 0 || r.at.Square(c).Open || r.at.Square(c).Flagged {
		return
	}
	r.stopClock()
	r.spent += took
	if !slices.Contains(r.pattern.Safe, r.at.Index(c)) {
		r.phase, r.tried = rushMissed, c
		r.mistakes++
		r.Notify()
		return
	}
	r.result.Score++
	times := r.result.Times
	times[r.pattern.Drill] = times[r.pattern.Drill].Plus(rush.Times{Count: 1, Millis: uint32(took.Milliseconds())})
	r.ask()
}

// end keeps the result. A run that has shown no pattern yet goes back to its start.
func (r *rushRun) end() {
	defer r.Notify()
	r.stopClock()
	r.asking.Cancel()
	switch {
	case r.at == nil:
		r.phase = rushReady
	case r.phase != rushOver:
		r.phase, r.result.Ended = rushOver, r.env.Now().UnixMilli()
		r.record = rush.Record(r.env)
		r.counted = rush.Keep(r.env, r.seed, r.result)
	}
}
