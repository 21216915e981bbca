package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

var (
	afterPaint []func()  // the work that waits for the next paint
	startTimer app.Value // a function that has it run by a timer
)

// AfterPaint runs work, in the order given, once the browser has painted the
// next frame. A tab that is out of sight paints none, and runs it as soon as it can.
func AfterPaint(work func()) {
	if app.IsServer {
		return
	}
	if startTimer == nil {
		startTimer = Global("setTimeout").Call("bind", app.Window(), app.FuncOf(runAfterPaint), 0)
	}
	afterPaint = append(afterPaint, work)
	switch {
	case Hidden():
		startTimer.Invoke()
	case len(afterPaint) == 1:
		app.Window().Call("requestAnimationFrame", startTimer) // a timer that is started as a frame begins fires after it
	}
}

func runAfterPaint(app.Value, []app.Value) any {
	due := afterPaint
	afterPaint = nil
	for _, work := range due {
		work()
	}
	return nil
}
