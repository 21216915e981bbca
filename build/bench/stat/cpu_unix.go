//go:build unix

package stat

import (
	"syscall"
	"time"
)

// CPUTime returns the processor time that this program has used. Unlike the
// wall clock, it leaves out the time given to other programs.
func CPUTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
