package mines

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"quartet/app/i18n"
	"quartet/rules/mines"
)

func TestMBFHasColumnsBeforeRows(t *testing.T) {
	layout, file := []string{"..*", "*.."}, []byte{3, 2, 0, 2, 2, 0, 0, 1}
	if got := encodeMBF(layout); !bytes.Equal(got, file) {
		t.Errorf("encoded as %v, want %v", got, file)
	}
	if got, err := decodeMBF(file); err != nil || !slices.Equal(got, layout) {
		t.Errorf("decoded as %q, %v", got, err)
	}
}

func TestMBFOpensAsItIsPassedRound(t *testing.T) {
	const file = "\x0a\x02\x00\x02\x09\x00\x00\x01"
	want := []string{".........*", "*........."}
	for _, variant := range []string{file, file + "\n", file + "\r\n", "0A 02 00 02 09 00 00 01", "\ufeff0a0200020900\r\n0001\r\n"} {
		if got, err := decodeMBF([]byte(variant)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q is decoded as %q, %v", variant, got, err)
		}
	}
}

func TestMBFCountIsBigEndian(t *testing.T) {
	layout := slices.Repeat([]string{strings.Repeat("*.", 50)}, 100)
	if got, want := encodeMBF(layout)[:mbfHeader], []byte{100, 100, 5000 >> 8, 5000 & 0xff}; !bytes.Equal(got, want) {
		t.Errorf("the header is %v, want %v", got, want)
	}
}

var badFiles = []struct {
	file  []byte
	fault string
}{
	{nil, "too short"},
	{[]byte{9, 9, 0}, "too short"},
	{[]byte{0, 9, 0, 1, 0, 0}, "is 0×9"},
	{[]byte{101, 9, 0, 1, 0, 0}, "is 101×9"},
	{[]byte{2, 2, 0, 0}, "is 0, but its board takes from 1 to 3"},
	{[]byte{2, 2, 0, 4}, "is 4, but its board takes from 1 to 3"},
	{[]byte{9, 9, 0, 2, 0, 0, 1}, "7 of 8 bytes"},
	{[]byte{9, 9, 0, 1, 0, 0, 1}, "7 bytes, not 6"},
	{[]byte{9, 5, 0, 1, 0, 5}, "outside its board, at row 6, column 1"},
	{[]byte{5, 9, 0, 1, 5, 0}, "outside its board, at row 1, column 6"},
	{[]byte{9, 9, 0, 2, 3, 4, 3, 4}, "two mines at row 5, column 4"},
}

func TestBadMBFNamesItsFault(t *testing.T) {
	for _, bad := range badFiles {
		if _, err := decodeMBF(bad.file); err == nil || !strings.Contains(err.Error(), bad.fault) {
			t.Errorf("%v: got %v, want an error with %q", bad.file, err, bad.fault)
		}
	}
}

// What the decoder accepts, the rules accept, and it survives being saved again.
func FuzzDecodeMBF(f *testing.F) {
	f.Add([]byte{3, 2, 0, 2, 0, 1, 2, 0})
	for _, bad := range badFiles {
		f.Add(bad.file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		layout, err := decodeMBF(file)
		if err != nil {
			if fault, ok := errors.AsType[*i18n.Error](err); !ok || strings.Contains(fault.Error(), "{") {
				t.Fatalf("the error names no fault: %v", err)
			}
			return
		}
		if _, err := mines.New(mines.Setup{Mode: mines.Classic, Layout: layout}, ""); err != nil {
			t.Fatalf("the rules refuse %q: %v", layout, err)
		}
		saved := encodeMBF(layout)
		if again, err := decodeMBF(saved); err != nil || !slices.Equal(again, layout) || len(saved) != len(file) {
			t.Fatalf("%q came back as %q, %v", layout, again, err)
		}
	})
}
