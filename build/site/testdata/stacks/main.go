// Stacks does all that makes the runtime read its function table: it grows a
// stack, collects garbage, recovers from a panic, and prints its callers.
package main

import (
	"fmt"
	"runtime"
)

func main() {
	defer func() {
		fmt.Println("recovered:", recover())
		printCallers()
	}()
	fmt.Println("sum:", descend(5000, new(0)))
	inlined(nil)
}

// descend keeps a pointer in each frame, which only the stack maps tell the collector of.
func descend(depth int, above *int) int {
	if depth == 0 {
		runtime.GC()
		return 0
	}
	here := &make([]int, 1+depth%7)[0]
	*here = depth
	return descend(depth-1, here) + *here + *above
}

func inlined(p *int) { *p = 1 }

func printCallers() {
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		fmt.Printf("%s at %s:%d\n", frame.Function, frame.File, frame.Line)
	}
}
