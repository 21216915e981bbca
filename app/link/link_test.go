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
	// the link is cut or altered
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

func TestEveryCutAndEveryChangedCharacterIsNoticed(t *testing.T) {
	fragment := mustEncode(t, sample)
	for i := range fragment {
		if _, err := Decode(fragment[:i]); !errors.Is(err, ErrDamaged) {
			t.Fatalf("cut to %d characters: %v", i, err)
		}
		for _, c := range "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_%. " {
			if altered := fragment[:i] + string(c) + fragment[i+1:]; altered != fragment {
				if _, err := Decode(altered); err == nil {
					t.Fatalf("%s opens", altered)
				}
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
		"a newer version":     {"2.anything", ErrNewer},
		"version 0":           {"0" + mustEncode(t, sample)[1:], ErrDamaged},
		"a stray %":           {"%", ErrDamaged},
		"not a record":        {forge([]byte("[1]")), ErrDamaged},
		"just within 256 kB":  {strings.Repeat("a", 256_000), ErrDamaged},
		"over 256 kB":         {strings.Repeat("a", 256_001), ErrTooLong},
		"unpacks to too much": {forge([]byte(`{"seed":"` + strings.Repeat("a", maxRecord) + `"}`)), ErrDamaged},
	} {
		if _, err := Decode(c.fragment); !errors.Is(err, c.want) {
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
	for _, moves := range [][]string{noise, slices.Repeat([]string{strings.Repeat("a", 1000)}, maxRecord/1000)} {
		if _, err := Encode(game.Record{Moves: moves}); !errors.Is(err, ErrTooLong) {
			t.Errorf("%d moves: got %v", len(moves), err)
		}
	}
}

// FuzzDecode reads its input both as a fragment and as what one unpacks to,
// since chance would never get past the checksum.
func FuzzDecode(f *testing.F) {
	f.Add(mustEncode(f, sample))
	f.Add(`{"game":"twenty48","setup":{"size":4},"seed":"<b>","moves":["left"]}`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, fragment := range []string{text, forge([]byte(text))} {
			record, err := Decode(fragment)
			if err != nil {
				continue
			}
			encoded := mustEncode(t, record)
			if again, err := Decode(encoded); err != nil || mustEncode(t, again) != encoded {
				t.Errorf("%+v comes back as %+v, %v", record, again, err)
			}
		}
	})
}
