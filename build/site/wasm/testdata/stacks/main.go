// Stacks does what depends on resuming a function at the right place: it
// switches goroutines, grows and scans stacks, recovers, and prints its callers.
package main

import (
	"fmt"
	"math"
	"runtime"
)

func main() {
	steps := make(chan int)
	go func() {
		defer close(steps)
		for n := 7; n != 1; steps <- n {
			if n%2 == 0 {
				n /= 2
			} else {
				n = 3*n + 1
			}
		}
	}()
	for n := range steps {
		fmt.Println(n, math.Sqrt(float64(n)), math.MinInt64/int64(n), *descend(20 * n), divide(n, n%4))
	}
}

func descend(n int) *int {
	if n == 0 {
		runtime.GC()
		return new(int)
	}
	sum := *descend(n - 1) + n
	return &sum
}

func divide(a, b int) (result string) {
	defer func() {
		cause := recover()
		for skip := range 5 {
			_, _, line, _ := runtime.Caller(skip)
			result += fmt.Sprint(" ", cause, " at line ", line)
		}
	}()
	return fmt.Sprint(a / b)
}
