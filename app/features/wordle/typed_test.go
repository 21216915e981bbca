package wordle

import (
	"net/url"
	"testing"

	"quartet/app/day"
)

func TestTyped(t *testing.T) {
	const today day.Day = 59
	for _, c := range []struct {
		form string
		want Record
		slip string
	}{
		{form: "played=1,204&streak=40&best=+90+&3=500&6=7", want: Record{Played: 1204, Wins: [6]int{2: 500, 5: 7}, Streak: 40, Best: 90, Until: 58}},
		{form: "streak=400", want: Record{Played: 400, Streak: 400, Best: 400, Until: 58}},
		{form: "4=12&until=2026-03-01", want: Record{Played: 12, Wins: [6]int{3: 12}, Until: today}},
		{form: "", slip: "played"},
		{form: "streak=-1", slip: "streak"},
		{form: "streak=1.5", slip: "streak"},
		{form: "2=many", slip: "2"},
		{form: "played=10000", slip: "played"},
		{form: "streak=5&best=4", slip: "best"},
		{form: "played=10&3=6&4=5", slip: "played"},
		{form: "played=10&best=11", slip: "played"},
		{form: "streak=5&until=2026-03-02", slip: "until"},
		{form: "streak=5&until=", slip: "until"},
		{form: "streak=3&until=2021-06-20", slip: "streak"},
	} {
		form, _ := url.ParseQuery(c.form + "&until=2026-02-28")
		got, slip := Typed(form.Get, today)
		if slip.Field != c.slip || c.slip == "" && (got != c.want || !got.inRange()) {
			t.Errorf("%q gives %+v, and a slip in %q", c.form, got, slip.Field)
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
