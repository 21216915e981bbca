package mines_test

import (
	"testing"
	"time"

	page "quartet/app/games/mines"
	"quartet/app/link"

	"quartet/app/address"
	"quartet/app/apptest"
	"quartet/app/features/review"
	"quartet/app/games/mines/model"
)

type timedClick struct {
	millis int
	move   string
}

// pondered is a win with four pauses, a flag that a chord uses and one that none does, and two idle clicks.
var pondered = []timedClick{
	{0, "open 0 0"}, {400, "chord 0 2"}, {2000, "flag 0 3"}, {2100, "flag 1 3"}, {2200, "open 1 3"}, {2900, "open 0 4"},
	{3000, "flag 0 6"}, {4000, "chord 0 4"}, {8000, "open 1 6"},
}

func playTimed(d *apptest.Device, clicks []timedClick) *apptest.Tab {
	tab := d.Open("/mines")
	tab.Await("mines.start", `{"mode": "classic", "layout": ["...*..*", "...*..."]}`)
	now := 0
	for _, c := range clicks {
		d.Wait(time.Duration(c.millis-now) * time.Millisecond)
		tab.Play("mines", c.move)
		now = c.millis
	}
	return tab
}

// openReview opens the review of the tab's game, as one from elsewhere. Without logged, it has the moves alone.
func openReview(tab *apptest.Tab, logged bool) *review.Review[*model.Position, *model.Detail] {
	entry := tab.Site.Entry("mines")
	a, err := entry.(page.Site).Session().Attempt()
	tab.Device.Must(err)
	l := link.Link{Record: a.PlayedRecord()}
	if logged {
		l.Log = a.Log
	}
	to, err := review.Elsewhere("/mines", l)
	tab.Device.Must(err)
	to.View = address.AllMoves
	g := page.Game()
	r := review.Open(tab.Site.Env(), entry.(review.Host), g.Rules, g.Review, to)
	tab.Device.Settle()
	return r
}

func TestReplayKeepsTheGamesTime(t *testing.T) {
	d := apptest.NewDevice(t)
	r := openReview(playTimed(d, pondered), true)
	after := func(millis int, want string) {
		t.Helper()
		d.Wait(time.Duration(millis) * time.Millisecond)
		s := r.Snapshot()
		d.Check("the clock, moves, clicks and whether it plays", []any{s.Millis, s.At, len(page.ClicksMade(s)), s.Playing}, want)
	}
	after(0, "[8000 7 9 false]")
	r.Play()
	after(0, "[0 1 1 true]")
	after(500, "[500 1 2 true]")
	after(1499, "[1999 1 2 true]")
	after(2, "[2001 2 3 true]")
	r.Pause()
	after(5000, "[2001 2 3 false]")
	r.Play()
	r.SetSpeed(400)
	after(250, "[3001 5 7 true]")
	after(2000, "[8000 7 9 false]")

	r.GoTo(3)
	after(0, "[2100 3 4 false]")
	r.SetSpeed(review.Steady)
	r.Play()
	after(1000, "[2900 4 6 true]")
}

func TestReplayOfAGameWithoutTimesIsSteady(t *testing.T) {
	d := apptest.NewDevice(t)
	r := openReview(playTimed(d, pondered), false)
	r.SetSpeed(review.RealTime)
	r.Play()
	d.Wait(time.Second)
	s := r.Snapshot()
	d.Check("timed, and the moves shown", []any{s.Timed, s.At}, "[false 1]")
	d.Check("the remarks", []any{len(s.Remarks), s.Remarks[0].Text}, "[1 Flags that no chord used: 1 of 3.]")
}

func TestReviewNamesPausesAndWaste(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := playTimed(d, pondered)
	r := openReview(tab, true)
	remarks := r.Snapshot().Remarks
	want := []string{
		"A pause of 4.0 s before move 7: no cell was safe, and the best guess had a risk of 50%.",
		"A pause of 2.0 s before move 2: no cell was safe, and the best guess had a risk of 17%.",
		"A pause of 1.0 s before move 6: the marked 2 showed a safe cell.",
		"Flags that no chord used: 1 of 3.",
		"Clicks that changed nothing: 2 (left 1, right 0, chords 1).",
	}
	if len(remarks) != len(want) {
		t.Fatalf("there are %d remarks, want %d", len(remarks), len(want))
	}
	for i, remark := range remarks {
		d.Check("a remark", remark.Text, want[i])
	}
	d.Check("the cells that gained nothing", [][]int{remarks[3].Detail.Wasted, remarks[4].Detail.Wasted}, "[[6] [2 10]]")

	r.ShowRemark(remarks[1])
	d.Check("the step of a pause", []any{r.Snapshot().At, r.Snapshot().Remark == remarks[1]}, "[1 true]")
	r.GoTo(1)
	d.Check("the note is back", r.Snapshot().Remark == nil, true)

	tab.Visit(tab.Click("review").Address() + "&view=moves").Shows("Time 8.000 s 3BV 6 Left 4 Right 3 Chords 2").Shows(want[0])
}
