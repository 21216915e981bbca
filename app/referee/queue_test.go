package referee_test

import (
	"fmt"

	"quartet/app/referee"
)

func ExampleQueue() {
	var queue referee.Queue
	lookedUp, done := make(chan bool), make(chan bool)
	queue.Do(func() {
		<-lookedUp
		queue.Do(func() { close(done) })
		fmt.Println("a move that waits")
	})
	queue.Do(func() { fmt.Println("the next key") })
	close(lookedUp)
	<-done
	// Output:
	// a move that waits
	// the next key
}
