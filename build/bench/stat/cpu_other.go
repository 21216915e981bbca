//go:build !unix

package stat

import "time"

var started = time.Now()

// CPUTime returns the wall-clock time since the program began, as this system
// does not tell processor time.
func CPUTime() time.Duration {
	return time.Since(started)
}
