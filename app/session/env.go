package session

import (
	"quartet/app/engine"
	"quartet/app/task"
)

// Env is what a session needs from outside. The browser gives one, and so do the tests.
type Env struct {
	task.Scheduler
	Engine engine.Engine
	Random func() string // lower-case letters and digits, for ids and seeds
}
