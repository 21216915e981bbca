package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/app/limit"
	"quartet/rules/game"
)

var sample = game.Record{Game: "word", Setup: json.RawMessage(`{"answer":"CYKLA"}`), Seed: "7", Moves: []string{"HALLÅ"}}

func Example() {
	fragment, _ := Encode(game.Record{Game: "twenty48", Seed: "7", Moves: []string{"left", "up"}})
	record, _ := Decode(fragment)
	fmt.Println(record.Moves)

	_, err := Decode(fragment[:len(fragment)-1])
	fmt.Println(err)
	// Output:
	// [left up]
	// the link is cut short
}

func mustEncode(t testing.TB, record game.Record) string {
	t.Helper()
	fragment, err := Encode(record)
	if err != nil {
		t.Fatal(err)
	}
	return fragment
}

// forge returns a fragment with a true checksum for any text.
func forge(text []byte) string {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestSpeed)
	_, _ = packer.Write(text)
	_ = packer.Close()
	sum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(packed.Bytes()))
	mask(packed.Bytes(), sum)
	return "1." + base64.RawURLEncoding.EncodeToString(append(sum, packed.Bytes()...))
}

func TestDecodeUndoesEncode(t *testing.T) {
	if got, err := Decode(mustEncode(t, sample)); err != nil || !reflect.DeepEqual(got, sample) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestEveryCutIsCalledACut(t *testing.T) {
	fragment := mustEncode(t, sample)
	for i := 1; i < len(fragment); i++ {
		for _, after := range []string{"", ".", "…"} {
			if _, err := Decode(fragment[:i] + after); !errors.Is(err, ErrCut) {
				t.Fatalf("cut to %d characters and %q: %v", i, after, err)
			}
		}
	}
}

func TestNoChangedCharacterGivesAnotherGame(t *testing.T) {
	fragment := mustEncode(t, sample)
	for i := range fragment {
		for _, c := range "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_%. " {
			altered := fragment[:i] + string(c) + fragment[i+1:]
			if got, err := Decode(altered); err == nil && !reflect.DeepEqual(got, sample) {
				t.Fatalf("%s opens as %+v", altered, got)
			}
		}
	}
}

func TestLinkOpensAsAChatPassesItOn(t *testing.T) {
	for padding := range 3 { // base64 ends in three ways
		record := sample
		record.Seed = "a7Q"[:padding+1]
		fragment := mustEncode(t, record)
		var passedOn []string
		for _, after := range []string{".", ")", ").", "!", ",", "_", "*", "”", "%E2%80%9D", "%3E", "\n", "%20see%20you", " 100%"} {
			passedOn = append(passedOn, fragment+after)
		}
		for _, inside := range []string{"\n", "\r\n", " ", "%0A", "%0D%0A", "%20", "\n> ", "%E2%80%8B"} {
			for i := range fragment {
				passedOn = append(passedOn, fragment[:i]+inside+fragment[i:])
			}
		}
		for _, text := range passedOn {
			if got, err := Decode(text); err != nil || !reflect.DeepEqual(got, record) {
				t.Fatalf("%q: got %+v, %v", text, got, err)
			}
		}
	}
}

func TestWordCannotBeReadOffItsLink(t *testing.T) {
	fragment := mustEncode(t, sample)
	data, err := base64.RawURLEncoding.DecodeString(fragment[2:])
	if err != nil {
		t.Fatal(err)
	}
	unpacked, _ := io.ReadAll(flate.NewReader(bytes.NewReader(data[crc32.Size:]))) // as far as it goes
	if seen := fragment + string(data) + string(unpacked); strings.Contains(seen, "CYKLA") {
		t.Errorf("the answer shows in %q", seen)
	}
}

func TestRefusals(t *testing.T) {
	for name, c := range map[string]struct {
		fragment string
		want     error
	}{
		"a newer version":     {"3.anything", ErrNewer},
		"version 0":           {"0" + mustEncode(t, sample)[1:], ErrDamaged},
		"a stray %":           {"%", ErrDamaged},
		"not a record":        {forge([]byte("[1]")), ErrDamaged},
		"just within 256 kB":  {"0." + strings.Repeat("a", limit.MaxLink-2), ErrDamaged},
		"over 256 kB":         {strings.Repeat("a", 256_001), &limit.Error{Of: limit.Link, Max: limit.MaxLink}},
		"unpacks to too much": {forge([]byte(`{"seed":"` + strings.Repeat("a", limit.MaxRecord) + `"}`)), &limit.Error{Of: limit.Record, Max: limit.MaxRecord}},
	} {
		if _, err := Decode(c.fragment); !reflect.DeepEqual(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestNoLinkIsMadeThatWouldBeRefused(t *testing.T) {
	chance := game.NewChance("noise")
	noise := make([]string, 30_000)
	for i := range noise {
		noise[i] = strconv.FormatUint(chance.Uint64(), 36)
	}
	for _, moves := range [][]string{noise, slices.Repeat([]string{strings.Repeat("a", 1000)}, limit.MaxRecord/1000)} {
		if _, err := Encode(game.Record{Moves: moves}); !errors.As(err, new(*limit.Error)) {
			t.Errorf("%d moves: got %v", len(moves), err)
		}
	}
}

func fuzzSeeds(t testing.TB) []string {
	return []string{
		mustEncode(t, sample),
		`{"game":"twenty48","setup":{"size":4},"seed":"<b>","moves":["left"]}`,
		`{"game":"rps","setup":{"bestOf":1},"sender":"Åsa","claim":{"status":"won","score":1,"played":2,"moves":"1,3","id":"a"},"replyTo":"b"}`,
	}
}

// checkDecode reads text both as a fragment and as what one unpacks to, since chance would never get past the checksum.
func checkDecode(t *testing.T, text string) {
	for _, fragment := range []string{text, forge([]byte(text))} {
		l, err := Parse(fragment)
		if err != nil {
			continue
		}
		written, _ := l.Fragment()
		again, err := Parse(written)
		if rewritten, _ := again.Fragment(); err != nil || rewritten != written {
			t.Errorf("%+v comes back as %+v, %v", l, again, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range fuzzSeeds(f) {
		f.Add(seed)
	}
	f.Fuzz(checkDecode)
}

func TestMutatedTextNeverPanics(t *testing.T) {
	chance := game.NewChance(t.Name())
	for range 40 {
		for _, seed := range fuzzSeeds(t) {
			text := []byte(seed)
			for range 1 + chance.IntN(3) {
				text[chance.IntN(len(text))] = `"{}[],:-019%.a `[chance.IntN(15)]
			}
			checkDecode(t, string(text[:len(text)-chance.IntN(2)]))
		}
	}
}
