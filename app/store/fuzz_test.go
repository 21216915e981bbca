package store

import (
	"encoding/json"
	"errors"
	"testing"
)

const (
	sampleHead = `{"format":1,"id":"a","game":"g","setup":{},"seed":"s","moves":["x","y"],"mode":"4","status":"won",` +
		`"score":8,"played":1,"daily":"2026-01-02","began":"2026-01-02","updated":5}`
	sampleLine = "1,a,g,4,won,true,8,2,0,false,2026-01-02,2026-01-02,5"
)

// oneGame is local storage with a head, and the same text in each block.
type oneGame struct {
	Local
	head, block string
}

func (l oneGame) Get(key string) string {
	switch key {
	case headPrefix + "a":
		return l.head
	case blockKey(movesPrefix, "a", 0), blockKey(movesPrefix, "a", 1), blockKey(timesPrefix, "a", 1):
		return l.block
	}
	return ""
}

// checkOpened checks that a game which has opened can be archived and read back.
func checkOpened(t *testing.T, g *Game, err error) {
	t.Helper()
	if err != nil && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNewer) {
		t.Fatalf("the error is of no known kind: %v", err)
	}
	if g == nil {
		return
	}
	if again, err := decodeWhole(g.encode()); err != nil || again.encode() != g.encode() {
		t.Errorf("%s does not open again as it was: %v", g.encode(), err)
	}
	if r, err := parseResult(g.Result().line()); err != nil || r != g.Result() {
		t.Errorf("%+v comes back as %+v, %v", g.Result(), r, err)
	}
}

func FuzzHead(f *testing.F) {
	f.Add(sampleHead, "")
	f.Add(`{"format":2,"purpose":"free","times":[0],"later":{"a": [1]},`+sampleHead[len(`{"format":1,`):], "")
	f.Add(`{"blocks":2,`+sampleHead[1:], encode(make([]string, blockSize)))
	f.Fuzz(func(t *testing.T, head, block string) {
		g, err := New(oneGame{head: head, block: block}, nil, nil, nil, nil).load("a")
		checkOpened(t, g, err)
	})
}

func FuzzLine(f *testing.F) {
	f.Add(sampleLine)
	f.Add("2" + sampleLine[1:] + ",daily,won,4,later")
	f.Add("3,later")
	f.Fuzz(func(t *testing.T, line string) {
		r, err := parseResult(line)
		if err != nil {
			return
		}
		if again, err := parseResult(r.line()); err != nil || again != r || r.Played < 0 {
			t.Errorf("%+v comes back as %+v, %v", r, again, err)
		}
	})
}

func FuzzFile(f *testing.F) {
	f.Add([]byte(`{"quartet":1,"settings":{"theme":"dark"},"current":{"g":"a"},"games":[` + sampleHead + `],"aside":["x"]}`))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		parsed, err := parseFile(string(data), func(_, _ int) error { return nil })
		if valid := json.Valid(data); err == nil && !valid || errors.Is(err, ErrCutFile) && valid {
			t.Errorf("valid JSON is %t, but the error is %v", valid, err)
		}
		for _, record := range parsed.games {
			g, err := decodeWhole(record)
			checkOpened(t, g, err)
		}
	})
}
