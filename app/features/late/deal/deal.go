// Package deal is what the page and the engine share of late starts.
package deal

import (
	"encoding/json"

	"quartet/app/engine"
)

// A Request asks for a late start. The same request gives the same one.
type Request struct{ Mode, Seed string }

// Job returns the job that gives the setup of a late start in the game of that name.
func Job(name string) engine.Job[Request, json.RawMessage] {
	return engine.Job[Request, json.RawMessage](name + ".late")
}
