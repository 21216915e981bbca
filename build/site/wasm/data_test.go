package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"testing"
)

const emptyModule = "\x00asm\x01\x00\x00\x00" + "\x01\x01\x00" // a header and a type section

func moduleWith(segments ...segment) []byte {
	body := writeSegments(segments)
	return append(binary.AppendUvarint(append([]byte(emptyModule), dataSection), uint64(len(body))), body...)
}

func TestNearSegmentsAreJoined(t *testing.T) {
	far := segment{5000, []byte("far")}
	got, err := Shrink(moduleWith(segment{64, []byte("a")}, far, segment{67, []byte("b")}))
	if want := moduleWith(segment{64, []byte("a\x00\x00b")}, far); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestOffsetsStayPositive(t *testing.T) {
	got := writeSegments([]segment{{64, []byte("a")}})
	if want := []byte{1, 0, opI32Const, 0xc0, 0x00, opEnd, 1, 'a'}; !slices.Equal(got, want) {
		t.Errorf("got % x, want % x", got, want)
	}
}

func TestJoiningRefusesWhatItDoesNotKnow(t *testing.T) {
	whole := moduleWith(segment{8, []byte("data")})
	passive := append([]byte(emptyModule), dataSection, 4, 1, 1, 1, 'a')
	for _, module := range [][]byte{whole[:len(whole)-1], passive} {
		if _, err := Shrink(module); !errors.Is(err, errLayout) {
			t.Errorf("% x: got %v", module, err)
		}
	}
}
