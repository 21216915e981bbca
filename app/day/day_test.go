package day_test

import (
	"fmt"
	"testing"
	"time"
	_ "time/tzdata" // for systems that have no zones of their own

	"quartet/app/day"
)

func ExampleStreaks() {
	fmt.Println(day.Streaks([]day.Day{1, 2, 3, 7, 8}, 9))
	// Output: 2 3
}

func TestEachCalendarDateIsOneDay(t *testing.T) {
	for _, name := range []string{"Europe/Stockholm", "America/Santiago", "Pacific/Kiritimati", "Pacific/Pago_Pago"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		for n := -400; n < 1200; n++ { // through changes to and from summer time, and a leap day
			for _, hour := range []int{1, 23} {
				if at := time.Date(2026, 1, 1+n, hour, 30, 0, 0, zone); day.Of(at) != day.Day(n) {
					t.Fatalf("%v is day %d, want %d", at, day.Of(at), n)
				}
			}
		}
	}
}

func TestHalfPastMidnightAroundSummerTime(t *testing.T) {
	stockholm, err := time.LoadLocation("Europe/Stockholm")
	if err != nil {
		t.Fatal(err)
	}
	for _, date := range []string{"2026-03-28", "2026-03-29", "2026-03-30", "2026-10-24", "2026-10-25", "2026-10-26"} {
		at, err := time.ParseInLocation(time.DateTime, date+" 00:30:00", stockholm)
		if got := day.Of(at).String(); err != nil || got != date {
			t.Errorf("%v is on %s (%v), want %s", at, got, err, date)
		}
	}
}

func TestParse(t *testing.T) {
	if d, err := day.Parse("2026-01-01"); d != day.First || err != nil {
		t.Errorf("the first day is %d, %v", d, err)
	}
	for d := day.Day(-500); d < 1500; d++ {
		if got, err := day.Parse(d.String()); got != d || err != nil {
			t.Fatalf("%s is day %d (%v), want %d", d, got, err, d)
		}
	}
	for _, text := range []string{"", "2026-02-30", "2026-1-1", "25/12/2026", "2026-12-25T00:00"} {
		if _, err := day.Parse(text); err == nil {
			t.Errorf("%q is taken for a date", text)
		}
	}
}

func TestStreaks(t *testing.T) {
	for name, c := range map[string]struct {
		days             []day.Day
		today            day.Day
		current, longest int
	}{
		"none":                        {nil, 5, 0, 0},
		"days 1 and 2":                {[]day.Day{1, 2}, 2, 2, 2},
		"days 1 and 3":                {[]day.Day{1, 3}, 3, 1, 1},
		"today is still to play":      {[]day.Day{1, 2}, 3, 2, 2},
		"a whole day missed":          {[]day.Day{1, 2}, 4, 0, 2},
		"out of order, and repeated":  {[]day.Day{3, 1, 2, 2}, 3, 3, 3},
		"flown west into yesterday":   {[]day.Day{1, 2, 3}, 2, 3, 3},
		"a clock once set years late": {[]day.Day{1, 2, 900}, 2, 2, 2},
	} {
		if current, longest := day.Streaks(c.days, c.today); current != c.current || longest != c.longest {
			t.Errorf("%s: streaks are %d and %d, want %d and %d", name, current, longest, c.current, c.longest)
		}
	}
}
