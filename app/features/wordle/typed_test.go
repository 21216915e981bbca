package wordle

import (
	"net/url"
	"testing"

	"quartet/app/day"
)

func TestTyped(t *testing.T) {
	const today day.Day = 59
	for _, c := range []struct {
		form  string
		want  Record
		wrong string
	}{
		{form: "played=1,204&streak=40&best=+90+&3=500&6=7", want: Record{Played: 1204, Wins: [6]int{2: 500, 5: 7}, Streak: 40, Best: 90, Until: 58}},
		{form: "streak=400", want: Record{Played: 400, Streak: 400, Best: 400, Until: 58}},
		{form: "4=12&until=2026-03-01", want: Record{Played: 12, Wins: [6]int{3: 12}, Until: today}},
		{form: "", wrong: "played"},
		{form: "streak=-1", wrong: "streak"},
		{form: "streak=1.5", wrong: "streak"},
		{form: "2=many", wrong: "2"},
		{form: "played=10000", wrong: "played"},
		{form: "streak=5&best=4", wrong: "best"},
		{form: "played=10&3=6&4=5", wrong: "played"},
		{form: "played=10&best=11", wrong: "played"},
		{form: "streak=5&until=2026-03-02", wrong: "until"},
		{form: "streak=5&until=", wrong: "until"},
		{form: "streak=3&until=2021-06-20", wrong: "streak"},
	} {
		form, _ := url.ParseQuery(c.form + "&until=2026-02-28")
		got, wrong := Typed(form.Get, today)
		if wrong.Field != c.wrong || c.wrong == "" && (got != c.want || !got.inRange()) {
			t.Errorf("%q gives %+v, and an error in %q", c.form, got, wrong.Field)
		}
	}
}

func TestAcceptsNothingOutOfRange(t *testing.T) {
	for value, want := range map[string]bool{
		`{"played":9,"streak":2,"best":3,"until":10}`:      true,
		`{"played":9,"streak":900000000,"best":900000000}`: false,
		`{"played":1,"wins":[1,1]}`:                        false,
		`{"played":9,"until":-5000}`:                       false,
		`"nine"`:                                           false,
	} {
		if got := Accepts(Key, []byte(value)); got != want {
			t.Errorf("%s: got %t", value, got)
		}
	}
}
