package dialogue

import (
	"strings"
	"testing"

	"quartet/app/saved"
)

func TestTallyLines(t *testing.T) {
	for _, c := range []struct {
		tally          Tally
		language, want string
	}{
		{Tally{0, 0}, "is", "Þú hefur spilað 0 leiki"},
		{Tally{3, 8}, "is", "Þú hefur spilað 11 leiki.|Þú hefur unnið 3, eða 27.27% af heild.|Þú hefur tapað 8, eða 72.73% af heild."},
		{Tally{1, 0}, "is", "Þú hefur spilað 1 leiki.|Þú hefur unnið 1, eða 100.00% af heild.|Þú hefur tapað 0, eða 0.00% af heild."},
		{Tally{1, 31}, "is", "Þú hefur spilað 32 leiki.|Þú hefur unnið 1, eða 3.13% af heild.|Þú hefur tapað 31, eða 96.88% af heild."},
		// 1.005 has no exact binary form, and rounds down as a float.
		{Tally{201, 19799}, "is", "Þú hefur spilað 20000 leiki.|Þú hefur unnið 201, eða 1.01% af heild.|Þú hefur tapað 19799, eða 99.00% af heild."},
		{Tally{0, 1}, "en", "You have played 1 match.|You have won 0, or 0.00% of the total.|You have lost 1, or 100.00% of the total."},
	} {
		if got := strings.Join(c.tally.Lines(c.language), "|"); got != c.want {
			t.Errorf("%+v:\n got %s\nwant %s", c.tally, got, c.want)
		}
	}
}

func TestTallyCountsBestOfMatches(t *testing.T) {
	tallies := map[string]saved.Tally{
		"random":           {Played: 2, Won: 1},
		"adaptive":         {Played: 1, Won: 1},
		"endless-random":   {Played: 1, Won: 1},
		"endless-adaptive": {Played: 1},
	}
	got := TallyOf(func(mode string) saved.Tally { return tallies[mode] })
	if want := (Tally{Won: 2, Lost: 1}); got != want {
		t.Errorf("the tally is %+v, want %+v", got, want)
	}
}
