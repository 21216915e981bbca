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
	const fragment = "1.AG3z6oju2puoGIOWzsQjOQ4fH-QDqNhqt4X8umWwcWAad4FcPraWSZ60P-4rwUDaMA2xfGniS9fA0OVjbvlbph9v_WU3i7uPKSQFFHV5abKSMpE_8heCQ4JdrAcscmmx" +
		"NbKcM1MHYEZeRK48IKhyyLF-Xmbu-aqAiHLeAlJS3St4LBQwlkNIb2e1R3iCfuf_QEfu0mQ-gKV3X_6-BYAtMamO1kyP7PDTp9Oq3iKrPg23-zz3vSm4eO3gQg46TKhjW6" +
		"6epz1kwUc4Geuk7xWp-SIb+wwVFCQhnRYCpM2o7NPNFDRe4mEhejxzmhwNwGVX3Bwgo75oeVLJa_QThyXR55kJ71fpRmiV_WEFHkRdwkWUmdaiS414S4aCHg2j-g7oizG_" +
		"69s0zt1BqXnldbc4f9JmiNJOG0tsZi3TmMcF9a7DosToZYd6UM1mNsbBBEMQyQWOMgE_SIpSz21rk4PrgsPB71KRBiSlX0I2LUjK2GHz4zWTo1fc_DjB43u_9slyRXiLet" +
		"nGpCtzy4lmng2-ztOyL37mZIVvKuZ4Cf7IFSzRFw7rL+oYGa7_jg1TlCRAMjutXuNnm7Utuh6AF4A9Sg5cakdhYHmlgkaOsY5wAGWj8l8mJnNK0FV0rnXH47Pj6jNv_aqf" +
		"bB8oPdCPdN4P7m_RAgFznfAH0k3z8BO5R1G8RFqUIgzLzAUWLrtoKDfoAK587gOb-mBM8GVSUtJUZTEH60wndO3KBpqdumvwymRhxmDHgzpstuCRgmFuTfu3-FOB9VBVLY" +
		"7ApQtC_aNr6OaV7kJP3NDDuCCMoBa2Ps0N93ZF4ogpE8svFSgT9t2ooC616rcY-F+D384bm9kQ9lrtXl9OzQNF41SD18tXxLXTzYJaPSrpd81t7xzFR5Otr8YZx2hskfxk" +
		"vUaYtBHeFouc55Y5BIaUEAyOwoJ7PtTJh_c2zPSH5iiljdNBCe20fT26UKpBNpmtCzM36YE7FhRcRJNPMyVaay695B_B6xhw1A6QbwhtV2VmmqvtQ"
	got, want := mustUnpack(t, parcel.Link{URL: fragment}), erratic(7, 20)
	slices.SortFunc(want.Days, func(a, b saved.Result) int { return strings.Compare(a.ID, b.ID) })
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%+v\nwant\n%+v", got, want)
	}
}
