package engine

import (
	"context"
	"strings"
	"testing"
)

func TestBackgroundJobWaitsWhileAnotherRuns(t *testing.T) {
	const endless, steps Job[bool, int] = "endless", "steps"
	var turns strings.Builder // written only by the job whose turn it is
	started, s := make(chan struct{}), new(Server)
	endless.Handle(s, func(ctx context.Context, _ bool) (int, error) {
		for close(started); !strings.Contains(turns.String(), "."); giveWay(ctx) {
			if !strings.HasSuffix(turns.String(), "b") {
				turns.WriteString("b")
			}
		}
		return 0, nil
	})
	steps.Handle(s, func(ctx context.Context, _ bool) (int, error) {
		for range 5 {
			turns.WriteString("f")
			yield(ctx)
		}
		turns.WriteString(".")
		return 0, nil
	})

	ended := make(chan struct{})
	receive := s.Serve(func(message string) {
		if message == (reply{ID: 1}).message() {
			close(ended)
		}
	}, func(context.Context, string) ([]byte, error) { return nil, nil })
	receive(request{ID: 1, Job: string(endless), Background: true, Language: "en", Input: []byte("true")}.message())
	<-started
	receive(request{ID: 2, Job: string(steps), Language: "en", Input: []byte("true")}.message())
	<-ended
	if got := turns.String(); got != "bfffff." {
		t.Errorf("the turns went %q", got)
	}
}
