package address

import "testing"

func TestParseAndString(t *testing.T) {
	for text, want := range map[string]Address{
		"/":                                {Path: "/"},
		"/word?daily":                      {Path: "/word", Daily: Today},
		"/word?daily=2026-03-01&mode=sv-7": {Path: "/word", Daily: "2026-03-01", Mode: "sv-7"},
		"/2048?review=abc&show=12":         {Path: "/2048", Review: "abc", Show: "12"},
		"/2048?review=abc&try=12":          {Path: "/2048", Review: "abc", Try: "12"},
		"/mines?drill=1-2&seed=s&show=3":   {Path: "/mines", Drill: "1-2", Seed: "s", Show: "3"},
		"/stats?game=a%26b":                {Path: "/stats", Game: "a&b"},
		"/mines#1.x?y":                     {Path: "/mines", Link: "1.x?y"},
	} {
		if got := Parse(text); got != want || got.String() != text {
			t.Errorf("%s is read as %+v and written as %s", text, got, got)
		}
	}
}

func TestParseForgivesWhatHostsAndChatsAdd(t *testing.T) {
	for text, want := range map[string]string{
		"/index.html": "/", "/2048/": "/2048", "/2048.html": "/2048", "/Stats": "/stats",
		"/word?utm_source=x&daily=": "/word?daily", "/word?%zz&daily": "/word?daily",
		"/word?daily.": "/word?daily", "/word?daily=2026-%0A03-01&mode=sv-7).": "/word?daily=2026-03-01&mode=sv-7",
		"/mines?daily=2026-03-01%E2%80%9D": "/mines?daily=2026-03-01",
	} {
		if got := Parse(text).String(); got != want {
			t.Errorf("%s is read as %s, want %s", text, got, want)
		}
	}
}
