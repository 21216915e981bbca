package files

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/limit"
	"quartet/app/saved"
	"quartet/rules/game"
	"quartet/rules/mines"
)

func read(t *testing.T, data []byte) model.File {
	t.Helper()
	file, err := Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func check(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// clicksOf writes a file's clicks with commas between, and those that changed nothing in brackets.
func clicksOf(file model.File) string {
	start, err := model.Begin(file.Game.Setup, file.Game.Seed)
	if err != nil {
		return err.Error()
	}
	var texts []string
	for _, c := range start.Clicks(file.Game.Moves, file.Game.Log) {
		text := c.String()
		if c.Idle {
			text = "(" + text + ")"
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, ", ")
}

func TestEveryVersionGivesTheSameGame(t *testing.T) {
	for format, data := range cleared.everyFormat() {
		t.Run(format, func(t *testing.T) {
			file := read(t, data)
			check(t, "the figures", *file.Replay, model.Replay{
				Width: 5, Height: 2, Mines: 2, Status: game.Won, Seconds: 1.2, ThreeBV: 3, Clicks: model.Counts{Left: 3, Right: 1, Chord: 1},
			})
			check(t, "the clicks", clicksOf(file), "open 0 0, flag 0 3, (chord 0 2), open 0 4, open 1 4")
			check(t, "the times", file.Game.Times, []int{0, 200, 900, 1200})
			check(t, "the board", string(file.Game.Setup),
				`{"mode":"classic","width":5,"height":2,"mines":2,"layout":["...*.","...*."],"start":{"row":0,"column":0}}`)
		})
	}
}

func TestLossAtTheFirstClickHasNoSafeStart(t *testing.T) {
	for format, data := range (sample{layout: cleared.layout, script: "lc03 lr03", lost: true}).everyFormat() {
		file := read(t, data)
		check(t, format, []any{file.Replay.Status, bytes.Contains(file.Game.Setup, []byte("start"))}, "[lost false]")
	}
}

func TestMouse(t *testing.T) {
	evf := func(s sample) []byte { return s.evf(3) }
	avf := func(version int) func(sample) []byte { return func(s sample) []byte { return s.avf(version) } }
	marked := func(write func(sample) []byte) func(sample) []byte {
		return func(s sample) []byte { return write(s.with(func(s *sample) { s.marks = true })) }
	}
	rmv := func(s sample) []byte { return s.rmv(2) }

	// Each script comes between a click that opens the 1 at 0 0, and one on the mine at 0 4.
	for _, test := range []struct {
		what         string
		write        func(sample) []byte
		script, want string
	}{
		{"left opens where it comes up", evf, "lc01 mv02 lr10", "open 1 0"},
		{"right flags where it goes down", evf, "rc11 mv01 rr01", "flag 1 1"},
		{"left on a number or a flag", evf, "lc00 lr00 rc11 rr11 lc11 lr11", "(open 0 0), flag 1 1, (open 1 1)"},
		{"right on a number", evf, "rc00 rr00", "(flag 0 0)"},
		{"off the board", evf, "lc01 lr99 rc99 rr99 mc99 mr99 lc00 rc00 rr09 lr00", ""},
		{"a release with no press", evf, "lr01 rr01", ""},
		{"a chord that right ends", evf, "rc11 rr11 lc00 rc00 rr00 lr02", "flag 1 1, chord 0 0"},
		{"a chord that left ends", evf, "rc11 rr11 rc00 lc00 lr00 rr02", "flag 1 1, chord 0 0"},
		{"a flag that goes on into a chord", evf, "rc11 lc00 lr00 rr00", "flag 1 1, chord 0 0"},
		{"two chords on one press of left", evf, "lc00 rc00 rr00 rc01 rr01 lr01", "(chord 0 0), (chord 0 1)"},
		{"two chords on one press of right", evf, "rc00 lc00 lr00 lc01 lr01 rr01", "(chord 0 0), (chord 0 1)"},
		{"the middle button", evf, "rc11 rr11 mc01 mr00", "flag 1 1, chord 0 0"},
		{"a second button that is not named", evf, "lc00 cc00 rr00 lr00", "(chord 0 0)"},
		{"buttons that only turn", evf, "r11 r11 l10 l10 m00 m00", "flag 1 1, open 1 0, chord 0 0"},
		{"Shift", avf(52), "rc11 rr11 sc00 lr00", "flag 1 1, chord 0 0"},
		{"left after a chord", avf(45), "lc01 rc01 rr01 lr01", "(chord 0 1)"},
		{"left after a chord in an early Arbiter", avf(44), "lc01 rc01 rr01 lr01", "(chord 0 1), open 0 1"},
		{"no question marks", avf(52), "rc11 rr11 rc11 rr11 rc11 rr11", "flag 1 1, flag 1 1, flag 1 1"},
		{"AVF's question marks", marked(avf(52)), "rc11 rr11 rc11 rr11 rc11 rr11 rc11 rr11", "flag 1 1, flag 1 1, (flag 1 1), flag 1 1"},
		{"RMV's question marks", marked(rmv), "rc01 rr01 rc01 rr01 lc01 lr01", "flag 0 1, flag 0 1, open 0 1"},
		{"EVF's bit alone shows no question marks", marked(evf), "rc11 rr11 rc11 rr11 rc11 rr11", "flag 1 1, flag 1 1, flag 1 1"},
	} {
		t.Run(test.what, func(t *testing.T) {
			s := sample{layout: []string{"....*", ".*..."}, script: "lc00 lr00 " + test.script + " lc04 lr04", lost: true}
			got := strings.TrimSuffix(strings.TrimPrefix(clicksOf(read(t, test.write(s))), "open 0 0, "), "open 0 4")
			check(t, "the clicks", strings.TrimSuffix(got, ", "), test.want)
		})
	}
}

func TestEVFHasQuestionMarksIfItsWinNeedsThem(t *testing.T) {
	s := sample{layout: []string{".*."}, script: "lc00 lr00 rc02 rr02 rc02 rr02 rc02 rr02 lc02 lr02", marks: true}
	check(t, "the clicks", clicksOf(read(t, s.evf(4))), "open 0 0, flag 0 2, flag 0 2, (flag 0 2), open 0 2")
}

func TestFlagsBeforeTheClockStarts(t *testing.T) {
	s := sample{layout: []string{".*."}, script: "pf01 lc00 lr00 lc02 lr02", millis: 200}
	for _, data := range [][]byte{s.rmv(1), s.rmv(2), s.evf(2), s.evf(4)} {
		file := read(t, data)
		check(t, "the game", []any{clicksOf(file), file.Game.Times, file.Replay.Remarks}, "[flag 0 1, open 0 0, open 0 2 [0 0 200] []]")
	}
}

func TestFiguresAreComputedAndDifferencesSaid(t *testing.T) {
	formats := cleared.with(func(s *sample) { s.millis, s.threeBV = 500, 300 }).everyFormat()
	delete(formats, "MVF 2007") // it states no 3BV
	for format, data := range formats {
		r := read(t, data).Replay
		check(t, format, []any{r.Seconds, r.ThreeBV, r.Remarks},
			"[1.2 3 [The file gives the time as 0.500 s, but its clicks take 1.200 s. The file gives the 3BV as 300, but its board has 3.]]")
	}
	for mode, want := range map[int]string{1: "", 2: "with help", 5: "", 6: "mines can move", 10: "mines can move"} {
		s := cleared.with(func(s *sample) { s.mode = mode })
		for _, data := range [][]byte{s.rmv(2), s.evf(4)} {
			if got := strings.Join(read(t, data).Replay.Remarks, " "); !strings.Contains(got, want) || want == "" && got != "" {
				t.Errorf("mode %d has the remarks %q, want %q", mode, got, want)
			}
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	script := func(script string) sample { return cleared.with(func(s *sample) { s.script = script }) }
	lost := script("lc00 lr00 lc03 lr03").with(func(s *sample) { s.lost = true })
	replace := func(data []byte, old, with string) []byte { return bytes.Replace(data, []byte(old), []byte(with), 1) }
	for _, test := range []struct {
		data []byte
		want string
	}{
		{nil, "empty"},
		{[]byte("Dear diary, today I cleared expert."), "not an AVF, RMV, EVF, MVF or RAWVF replay"},
		{[]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"), "not an AVF"},
		{[]byte("PK\x03\x04\x14\x00\x00\x00\x08\x00\x9d\x81"), "not an AVF"},
		{make([]byte, 1000), "not an AVF"},
		{append(cleared.avf(52), make([]byte, limit.MaxFile)...), "the limit is 4000000 bytes"},
		{cleared.rmv(3), "version 3 of RMV"},
		{cleared.mvf(2009), "version 2009 of MVF"},
		{cleared.with(func(s *sample) { s.lost = true }).mvf(2005), "clicks win"},
		{cleared.evf(5), "version 5 of EVF"},
		{cleared.with(func(s *sample) { s.mode = 11 }).evf(4), "mode that Quartet lacks (number 11)"},
		{cleared.with(func(s *sample) { s.mode = 13 }).rmv(2), "mode that Quartet lacks (number 13)"},
		{cleared.with(func(s *sample) { s.layout = []string{strings.Repeat(".", 100) + "*"} }).evf(4), "is 101×1"},
		{cleared.with(func(s *sample) { s.layout = []string{"..."} }).avf(52), "number of mines is 0"},
		{replace(cleared.avf(52), "\x01\x04\x02\x04", "\x01\x04\x00\x04"), "outside its board"},
		{replace(cleared.rmv(1), "\x03\x00\x03\x01", "\x03\x00\x03\x00"), "two mines at row 1, column 4"},
		{replace(cleared.avf(52), "T2,20", "T-2,2"), "damaged"},
		{replace(cleared.evf(3), "\x10\x80", "\x10\xc0"), "damaged"}, // a mine more than its header has
		{script("lc00 lr00 xx00 lc04").avf(52), "damaged"},
		{script("lc00 lr00 xx00").rmv(2), "damaged"},
		{script("rc03 rr03").evf(4), "No click"},
		{script("lc00 lr00").evf(4), "don’t finish"},
		{script("lc00 lr00").avf(52), "don’t finish"},
		{script("lc00 lr00 lc03 lr03").rmv(1), "hit a mine"},
		{script("lc00 lr00 lc03 lr03 lc04 lr04").avf(52), "hit a mine"},
		{cleared.with(func(s *sample) { s.lost = true }).evf(3), "clicks win"},
		{lost.rmv(2, mines.Cell{Row: 1, Column: 4}), "leave cells covered"},
		{script("lc00 lr00" + strings.Repeat(" lc00 lr00", limit.MaxIdle+1)).evf(3), "the limit is 10000"},
	} {
		_, err := Read(test.data)
		if worded, ok := errors.AsType[*i18n.Error](err); !ok || !strings.Contains(worded.Sentence, test.want) {
			t.Errorf("%.40q: got %v, want a sentence with %q", test.data, err, test.want)
		}
	}
	read(t, lost.rmv(2, mines.Cell{Row: 1, Column: 2}))
}

func TestFileThatIsCutShortSaysSo(t *testing.T) {
	const header = 8 // it takes so much to tell the kind
	formats := cleared.everyFormat()
	delete(formats, "RAWVF") // nothing marks its end
	for format, data := range formats {
		end := len(data)
		if i := bytes.Index(data, []byte("cs=")); i >= 0 {
			end = i + len("cs=") // no more of an AVF file is about the game
		}
		for n := range end {
			if _, err := Read(data[:n]); err == nil || n >= header && !strings.Contains(err.Error(), "cut short") {
				t.Errorf("%s, %d of %d bytes: got %v", format, n, len(data), err)
			}
		}
	}
}

// checkSound fails unless a file is refused with a sentence, or is a game that the page accepts with the same figures.
func checkSound(t *testing.T, data []byte) (accepted bool) {
	t.Helper()
	file, err := Read(data)
	if err != nil {
		if worded, ok := errors.AsType[*i18n.Error](err); !ok || strings.Contains(worded.Sentence, "{") || !strings.Contains(worded.Sentence, " ") {
			t.Fatalf("%q: the error names no fault: %v", data, err)
		}
		return false
	}
	g := &saved.Attempt{Record: file.Game.Record, Log: file.Game.Log, Progress: saved.Progress{Played: len(file.Game.Moves)}}
	if err := model.Rules().Verify(g); err != nil {
		t.Fatalf("%q: the page refuses its game: %v", data, err)
	}
	if r := file.Replay; r != nil && (r.Status != g.Status || g.Over && r.Clicks.Total() != model.EffortOf(g.Result()).Clicks) {
		t.Fatalf("%q is read as %+v, but plays as %+v with %+v", data, r, g.Outcome, model.EffortOf(g.Result()))
	}
	if text, _ := json.Marshal(file); bytes.Contains(text, []byte("B1T2")) {
		t.Fatalf("the player's name is in %s", text)
	}
	return true
}

func TestSeededDamageIsNeverUnsound(t *testing.T) {
	formats := cleared.everyFormat()
	for _, format := range slices.Sorted(maps.Keys(formats)) {
		chance, accepted := game.NewChance(format), 0
		const tries = 1500
		for range tries {
			data := slices.Clone(formats[format])
			for range 1 + chance.IntN(3) {
				switch i, b := chance.IntN(len(data)), byte(chance.IntN(256)>>chance.IntN(8)); chance.IntN(4) {
				case 0:
					data = slices.Insert(data, i, b)
				case 1:
					data = slices.Delete(data, i, i+1)
				default:
					data[i] = b
				}
			}
			if checkSound(t, data) {
				accepted++
			}
		}
		if accepted == 0 || accepted == tries {
			t.Errorf("%s: %d of %d damaged files are accepted, so only one path is tested", format, accepted, tries)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range cleared.everyFormat() {
		f.Add(data)
	}
	f.Add(writeMBF(cleared.layout))
	f.Add([]byte("?b=44&m=g080"))
	f.Add([]byte("*;;\n;;\n"))
	f.Fuzz(func(t *testing.T, data []byte) { checkSound(t, data) })
}

func TestMVFWithoutItsProgramsName(t *testing.T) {
	bare := append(make([]byte, 7), cleared.mvf(2005)[74:]...)
	check(t, "an altered 0.97", clicksOf(read(t, bare)), clicksOf(read(t, cleared.mvf(2005))))

	layout := append([]string{"********", "**......"}, slices.Repeat([]string{"........"}, 6)...)
	padded := name + strings.Repeat(" ", 100-len(name))
	for version, end := range map[string]string{"0.75": "0123456789", "0.76": padded + "0123456789", "0.96": padded + "\x00" + strings.Repeat("\xbe", 20) + "\x00"} {
		data := sample{layout: layout, script: "lc20 lr20 rc10 rr10 lc77", millis: 400}.earlyMVF(end)
		file := read(t, data)
		check(t, version, []any{clicksOf(file), file.Replay.Status, file.Game.Times}, "[open 2 0, flag 1 0, open 7 7 won [0 100 300]]")
		_, err := Read(data[:len(data)-5])
		check(t, version+" without its end", err, "The file is cut short: its end is missing.")
	}
}
