package link

import (
	"errors"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"quartet/app/saved"
	"quartet/rules/game"
)

// tooLongRun is where iMessage and Signal end a link.
var tooLongRun = regexp.MustCompile(`[A-Za-z0-9_/=]{301}`)

func TestLinksSurviveChats(t *testing.T) {
	chance := game.NewChance(t.Name())
	for range 200 {
		record := game.Record{Game: "twenty48", Setup: []byte(`{}`), Seed: strconv.Itoa(chance.IntN(1e9)), Moves: []string{}}
		for range chance.IntN(2000) {
			record.Moves = append(record.Moves, []string{"up", "down", "left", "right"}[chance.IntN(4)])
		}
		fragment := mustEncode(t, record)
		if tooLongRun.MatchString(fragment) || strings.TrimRight(fragment, "_-+*") != fragment {
			t.Fatalf("a chat would cut %s", fragment)
		}
		for _, sent := range []string{fragment, strings.ReplaceAll(fragment, "+", "%2B"), strings.ReplaceAll(fragment, "+", " ")} {
			if got, err := Decode(sent); err != nil || !reflect.DeepEqual(got, record) {
				t.Fatalf("%s opens with the error %v", sent, err)
			}
		}
	}
}

func TestDailyResultComesBackWholeOrNotAtAll(t *testing.T) {
	chance := game.NewChance(t.Name())
	flip := func() bool { return chance.IntN(2) == 0 }
	for range 100 {
		claim := &saved.Claim{Status: game.Lost, Score: chance.IntN(1e6), Played: 2, Millis: chance.IntN(1e7), Moves: "ÞORSK,HALLÅ", Detail: "hard"}
		claim.Assisted, claim.Open, claim.Retry, claim.Late, claim.Extra = flip(), flip(), flip(), flip(), flip()
		if flip() {
			claim.Status = game.Won
		}
		side := Side{Player: "abcd2345", Sender: "Åsa 🙂", Claim: claim}
		fragment := ResultFragment(side, 200)
		for _, sent := range []string{fragment, fragment + ").", fragment + "Thanks"} {
			if l, err := Parse(sent); err != nil || !reflect.DeepEqual(l.Side, side) {
				t.Fatalf("%s opens as %+v with the error %v, want %+v", sent, l.Claim, err, claim)
			}
		}
		for length := len("2."); length < len(fragment)-2; length++ {
			if _, err := Parse(fragment[:length]); !errors.Is(err, ErrCut) {
				t.Fatalf("%d characters of %s give %v", length, fragment, err)
			}
		}
		altered := []byte(fragment)
		if at := 2 + chance.IntN(len(altered)-4); altered[at] != 'x' {
			altered[at] = 'x'
			if _, err := Parse(string(altered)); err == nil {
				t.Fatalf("%s opens, though it was %s", altered, fragment)
			}
		}
	}
}
