package wasm

import (
	"errors"
	"reflect"
	"slices"
	"testing"
)

func TestNearSegmentsAreJoined(t *testing.T) {
	far := segment{5000, []byte("far")}
	memory, err := readMemory(writeSegments([]segment{{64, []byte("a")}, far, {67, []byte("b")}}))
	want := []segment{{64, []byte("a\x00\x00b")}, far}
	if got := segmentsOf(memory); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestOffsetsStayPositive(t *testing.T) {
	got := writeSegments([]segment{{64, []byte("a")}})
	if want := []byte{1, 0, opI32Const, 0xc0, 0x00, opEnd, 1, 'a'}; !slices.Equal(got, want) {
		t.Errorf("got % x, want % x", got, want)
	}
}

func TestUnknownSegmentsAreRefused(t *testing.T) {
	whole := writeSegments([]segment{{8, []byte("data")}})
	passive := []byte{1, 1, 1, 'a'}
	for _, section := range [][]byte{whole[:len(whole)-1], passive} {
		if _, err := readMemory(section); !errors.Is(err, errLayout) {
			t.Errorf("% x: got %v", section, err)
		}
	}
}
