package coach

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quartet/app/day"
	"quartet/app/features/devices/parcel"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/rules/game"
)

const page = "https://a-family-of-four-plays-quartet.netlify.app/devices"

// erratic returns the parcel of a player who is hard to predict: any number of guesses is as likely as a loss,
// the other games are won by the toss of a coin, and days are missed, played late or played with help.
func erratic(seed uint64, days int) parcel.Parcel {
	random := rand.New(rand.NewPCG(seed, 0))
	p := parcel.Parcel{
		Players: []string{"t47xqlnc", "kgygv36m"},
		Settings: map[string]string{
			"name": "Þórdís 👩‍👩‍👧", "language": "is", "theme": "dark", "palette": "contrast",
			"word-options": `{"lang":"is","length":5,"rule":"hard"}`, "twenty48-options": `{"size":4}`, "mines-no-guess": "off",
		},
		Entries: map[string]saved.Entry{
			"wordle/brought": {Value: []byte(`{"played":412,"wins":[1,20,110,150,80,30],"streak":64}`), Stamp: saved.Stamp{Edited: 1_800_000_000_123}},
		},
	}
	for d := range day.Day(days) {
		for _, mode := range [][2]string{{"word", "is-5"}, {"mines", "classic-16x16-40-ng"}, {"twenty48", "4"}} {
			if random.IntN(20) > 0 {
				p.Days = append(p.Days, played(random, daily(mode[0], mode[1], d), d))
			}
		}
	}
	for i, mode := range []string{"classic-9x9-10", "classic-16x16-40", "classic-30x16-99"} {
		r := played(random, daily("mines", mode, 0), 0)
		r.ID, r.Purpose, r.Daily, r.Began = fmt.Sprint(i, "jdaha6upqpdkdxj"), saved.Free, "", day.First.String()
		p.Records = append(p.Records, r)
	}
	return p
}

func played(random *rand.Rand, r saved.Result, d day.Day) saved.Result {
	r.Status, r.Over, r.Source = game.Won, true, saved.FromDevice
	r.Played, r.Score, r.Millis = 20+random.IntN(900), random.IntN(30_000), random.IntN(900_000)
	lost := random.IntN(2) == 0
	if r.Game == "word" {
		r.Played, lost = 1+random.IntN(6), random.IntN(7) == 0
		r.Score = r.Played
	}
	if lost {
		r.Status = game.Lost
	}
	if r.Game == "mines" {
		r.Detail = fmt.Sprint(random.IntN(90), "-", random.IntN(200), "-", random.IntN(40))
	}
	switch random.IntN(50) {
	case 0:
		r.Assisted, r.UnaidedStatus, r.UnaidedScore = true, game.Playing, r.Score/2
	case 1:
		d++
	}
	r.Began, r.Updated = d.String(), 1000*(d.Time().Unix()+random.Int64N(100_000)-7_000)
	return r
}

func packed(p parcel.Parcel) parcel.Link {
	p.Days, p.Records = slices.Clone(p.Days), slices.Clone(p.Records)
	return pack(parcel.Order{Parcel: p, Page: page})
}

func fragmentOf(l parcel.Link) string { return strings.TrimPrefix(l.URL, page+"#") }

func mustUnpack(t *testing.T, l parcel.Link) parcel.Parcel {
	t.Helper()
	if len(l.URL) > parcel.MaxLink {
		t.Errorf("the link has %d characters", len(l.URL))
	}
	p, err := unpack(fragmentOf(l))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// outcomes returns what streaks, totals and the distribution need of the days from a date on.
func outcomes(days []saved.Result, since string) map[string]string {
	all := map[string]string{}
	for _, r := range days {
		guesses := 0
		if r.Game == "word" && r.Status == game.Won {
			guesses = r.Played
		}
		if r.Daily >= since {
			all[r.ID] = fmt.Sprint(r.Game, r.Mode, r.Daily, r.Began, r.Status, r.Assisted, r.UnaidedStatus, r.Extra, guesses)
		}
	}
	return all
}

func TestShortHistoryTravelsWhole(t *testing.T) {
	for seed := range uint64(20) {
		want := erratic(seed, 14)
		want.Days[seed].Extra = true
		got := mustUnpack(t, packed(want))
		slices.SortFunc(want.Days, func(a, b saved.Result) int { return strings.Compare(a.ID, b.ID) })
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d: got\n%+v\nwant\n%+v", seed, got, want)
		}
	}
}

func TestThreeYearsOfThreeGamesFit(t *testing.T) {
	for seed := range uint64(3) {
		want := erratic(seed, 3*365+1)
		l := packed(want)
		got := mustUnpack(t, l)
		if l.Since != "" || !reflect.DeepEqual(outcomes(got.Days, ""), outcomes(want.Days, "")) {
			t.Errorf("seed %d: %d of %d days came as they were, since %q", seed, len(got.Days), len(want.Days), l.Since)
		}
		if !slices.Contains(got.Days, want.Days[len(want.Days)-1]) {
			t.Errorf("seed %d: the last result has lost its detail", seed)
		}
		got.Days, want.Days = nil, nil
		if !reflect.DeepEqual(got, want) {
			t.Errorf("seed %d: got\n%+v\nwant\n%+v", seed, got, want)
		}
	}
}

func TestThreeYearsOfAGoodPlayerLeaveRoomForLessonsAndRecords(t *testing.T) {
	want, random := erratic(8, 3*365+1), rand.New(rand.NewPCG(8, 0))
	for i := range want.Days {
		if r := &want.Days[i]; r.Game != "word" && random.IntN(5) > 0 {
			r.Status = game.Won
		}
	}
	for name := range strings.FieldsSeq(`mines-1-1 mines-1-2 mines-1-2-1 mines-1-2-2-1 mines-count mines-reduced-1-1 mines-reduced-1-2
		twenty48-corner twenty48-recover word-fit word-trap word-opening`) {
		passed := 1_770_000_000_000 + random.Int64N(30_000_000_000)
		want.Entries["lessons/"+name] = saved.Entry{Value: saved.Encode(passed), Stamp: saved.Stamp{Edited: passed}}
	}
	l := packed(want)
	got := mustUnpack(t, l)
	if l.Since != "" || !reflect.DeepEqual(got.Entries, want.Entries) || !slices.Equal(got.Records, want.Records) {
		t.Errorf("it has %d entries and %d records, and the days since %q", len(got.Entries), len(got.Records), l.Since)
	}
}

func TestOlderDaysAreLeftOutAndNamed(t *testing.T) {
	want := erratic(1, 10*365)
	oldest := want.Days[0]
	want.Records = []saved.Result{oldest}
	l := packed(want)
	got := mustUnpack(t, l)
	if l.Since == "" || l.Since > day.Day(7*365).String() {
		t.Errorf("the days go back to %q", l.Since)
	}
	if !reflect.DeepEqual(outcomes(got.Days, oldest.Daily+"x"), outcomes(want.Days, l.Since)) {
		t.Errorf("the days are not those since %s", l.Since)
	}
	if !slices.Contains(got.Days, oldest) {
		t.Error("an older record is left out too")
	}
}

func TestNoListCrowdsOutTheDays(t *testing.T) {
	want := erratic(2, 2*365)
	for i := range 300 {
		name := saved.DeriveID("n", fmt.Sprint(i))
		want.Settings[name] = name + name + name + name + name
		want.Entries["x/"+name] = saved.Entry{Value: saved.Encode(name)}
		r := want.Records[0]
		r.ID, r.Mode = name, name
		want.Records = append(want.Records, r)
	}
	got := mustUnpack(t, packed(want))
	if len(got.Days) != len(want.Days) || got.Settings["name"] != want.Settings["name"] {
		t.Errorf("%d of %d days came, from %q", len(got.Days), len(want.Days), got.Settings["name"])
	}
}

func TestLinkSurvivesAChatOrSaysWhatIsWrong(t *testing.T) {
	fragment := fragmentOf(packed(erratic(3, 100)))
	for run := range strings.FieldsFuncSeq(fragment, func(r rune) bool { return r == '+' || r == '-' }) {
		if len(run) > 300 {
			t.Errorf("iMessage would cut a run of %d characters", len(run))
		}
	}
	changed := fragment[:100] + map[bool]string{true: "B", false: "A"}[fragment[100] == 'A'] + fragment[101:]
	for text, want := range map[string]error{
		fragment + ").":                           nil,
		fragment + "%20see%20you":                 nil,
		strings.ReplaceAll(fragment, "+", "\r\n"): nil,
		fragment[:len(fragment)-5]:                link.ErrCut,
		fragment[:4]:                              link.ErrCut,
		changed:                                   link.ErrDamaged,
		"hello":                                   link.ErrDamaged,
		"2" + fragment[1:]:                        link.ErrNewer,
		"9" + fragment[1:]:                        link.ErrNewer,
		link.Wrap(version, make([]byte, 100_000)): link.ErrDamaged,
	} {
		if _, err := unpack(text); !errors.Is(err, want) {
			t.Errorf("%.20s…%s: got %v, want %v", text, text[max(len(text)-10, 0):], err, want)
		}
	}
}

// A checksum stops no forger, so these links have the right one.
func TestForgedBytesGiveAnErrorOrValuesInRange(t *testing.T) {
	genuine, err := link.Unwrap(version, fragmentOf(packed(erratic(4, 3))))
	if err != nil {
		t.Fatal(err)
	}
	random, opened := rand.New(rand.NewPCG(5, 0)), 0
	for range 100 {
		data := append(slices.Clone(genuine), make([]byte, 300)...)
		for i := len(genuine) - 1 - random.IntN(1+random.IntN(len(genuine))); i < len(data); i++ {
			data[i] = byte(random.Uint32())
		}
		p, err := unpack(link.Wrap(version, data))
		if err != nil {
			continue
		}
		opened++
		for _, r := range slices.Concat(p.Days, p.Records) {
			if err := (saved.Game{ID: r.ID, Reports: []saved.Report{{Result: r}}}).Check(); err != nil {
				t.Fatalf("the store would not open %+v", r)
			}
		}
		if _, err := json.Marshal(p); err != nil {
			t.Fatal(err)
		}
	}
	if opened == 0 || opened == 100 {
		t.Errorf("%d of the links opened, so one way is untested", opened)
	}
}

func TestRecordCannotPassForADailyGame(t *testing.T) {
	p := erratic(6, 1)
	p.Records[0].ID = p.Days[0].ID
	if _, err := unpack(fragmentOf(packed(p))); !errors.Is(err, link.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

// Players keep links in their chats, so this one must open as it did when it was made.
func TestLinkOfVersion1KeepsOpening(t *testing.T) {
	const fragment = "1.EE6dLPljThWCiCd9IrLc6boAROE9ECXV0NjRcEBdGDDaB2xes45BeKu7e8yyebSILmnbuynuN7FSleAAi4QG1Wqvg9_a19xS4OTM2329ygh2iM9j_3_CpT-e0GVdRtit" +
		"9PTfeqfLyXdP76ZXhf-p0dJ-PRHo6plE64j8zC-GqDbXArfC66bGOY3Db3Mb3m44tEuLV_nWdVErlTwN6lZ_6fvQUyyf64SBUf6bWtBSA-iZAHmubvExO8pMJvS3N_lLLn" +
		"Vl9rqrkiXrm60ECYva9lhU+1kk9-PqBC4u2x8xdIA-8xyfFInmyKkI-dQDVNdWAd66Hcu2XPK1tvsKqc6R22qrSJcQqexHilgSHHoEWLU58IhGCgazmj79c_OTWoPUGAXG" +
		"EMErVdF9vh_upAoS9gRLL5b0TMQqfxR2nlF9Q-XfKXiRTbbRE8peTbiTyeE90ROMOch_0YWD-ZXIyubnVhpFXWjQABF81YvuvN6yhOKWvo1dul98MxG-c-JDfLB8_GeBtP" +
		"8cCfLYrxJY43m5p1bq2hdlUm47TP8BkVYskYSINtkxT+utbadvCYeENn9mK_1arcWp7JziW5CahThyxlrrDh1OI0tHeiFarrrTjC1DjV4L9WdHrt1cC4v3YgB1aROWw_TD" +
		"HwEo7Hv7aVygdo4vZpQElvD3sjSasSolcQIPyWyVAqtZdXl1YwaFLheEOPv31vHq_yHvEYJr_3q5ATt8aZTgIBiHfYsmpG5cMbMA7Mki7k1MzdYrvhsRmTBjX8MUn_KdzH" +
		"9J3ByTmL4vZQ_H8iZs_XNi_xXbutEVR08WGzO2LsLGxao8SJB39LVep2XY4iakQ6+MYqFhAQJoZvEEVgBtg1OAt1tfPQJmGXzYT_M4fqw36MT7pvFb9cDuszLEMbMh04M6" +
		"xcZSSXSPCiI1jkwtYtwXQ9kTuqw9KXpXraHQXPLNgPW84xd4XHr9nfreWrqC9iJdQrljl1ff14csycT3kYYrPXmHJdzytA3JwjyXYZ5D_3oKPiWhg"
	got, want := mustUnpack(t, parcel.Link{URL: fragment}), erratic(7, 20)
	slices.SortFunc(want.Days, func(a, b saved.Result) int { return strings.Compare(a.ID, b.ID) })
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%+v\nwant\n%+v", got, want)
	}
}
