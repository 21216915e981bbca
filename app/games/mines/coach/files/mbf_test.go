package files

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestMBFHasColumnsBeforeRows(t *testing.T) {
	layout, file := []string{"..*", "*.."}, []byte{3, 2, 0, 2, 2, 0, 0, 1}
	if got := writeMBF(layout); !bytes.Equal(got, file) {
		t.Errorf("encoded as %v, want %v", got, file)
	}
	if got, err := readMBF(file); err != nil || !slices.Equal(got, layout) {
		t.Errorf("decoded as %q, %v", got, err)
	}
}

func TestMBFOpensAsItIsPassedRound(t *testing.T) {
	const file = "\x0a\x02\x00\x02\x09\x00\x00\x01"
	want := []string{".........*", "*........."}
	for _, variant := range []string{file, file + "\n", file + "\r\n", "0A 02 00 02 09 00 00 01", "\ufeff0a0200020900\r\n0001\r\n"} {
		if got, err := readMBF([]byte(variant)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q is decoded as %q, %v", variant, got, err)
		}
	}
}

func TestMBFCountIsBigEndian(t *testing.T) {
	layout := slices.Repeat([]string{strings.Repeat("*.", 50)}, 100)
	if got, want := writeMBF(layout)[:mbfHeader], []byte{100, 100, 5000 >> 8, 5000 & 0xff}; !bytes.Equal(got, want) {
		t.Errorf("the header is %v, want %v", got, want)
	}
}

var badFiles = []struct {
	file  []byte
	fault string
}{
	{[]byte{9, 9, 0}, "not an AVF"},
	{[]byte{0, 9, 0, 1, 0, 0}, "is 0×9"},
	{[]byte{101, 9, 0, 1, 0, 0}, "is 101×9"},
	{[]byte{2, 2, 0, 0}, "is 0, but its board takes from 1 to 3"},
	{[]byte{2, 2, 0, 4, 0, 0, 0, 1, 1, 0, 1, 1}, "is 4, but its board takes from 1 to 3"},
	{[]byte{9, 9, 0, 2, 0, 0, 1}, "cut short"},
	{[]byte{9, 9, 0, 1, 0, 0, 1}, "goes on after"},
	{[]byte{9, 5, 0, 1, 0, 5}, "outside its board, at row 6, column 1"},
	{[]byte{5, 9, 0, 1, 5, 0}, "outside its board, at row 1, column 6"},
	{[]byte{9, 9, 0, 2, 3, 4, 3, 4}, "two mines at row 5, column 4"},
}

func TestBadMBFNamesItsFault(t *testing.T) {
	for _, bad := range badFiles {
		if _, err := Read(bad.file); err == nil || !strings.Contains(err.Error(), bad.fault) {
			t.Errorf("%v: got %v, want an error with %q", bad.file, err, bad.fault)
		}
	}
}
