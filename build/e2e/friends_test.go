package e2e

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	rps "quartet/app/games/rps/model"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/build/drive"
	"quartet/rules/game"
)

// friendScreens go through what a friend with the longest of names can send.
func friendScreens() []screen {
	const name = "Maximiliana_Wolfgang"
	arrive := func(path string, l link.Link) func(*drive.Page) {
		return func(p *drive.Page) {
			l.Sender = name
			fragment, _ := l.Fragment() // a small record always has one
			p.Do(`goappNav($1)`, path+"#"+fragment)
			p.WaitText("#caption", name)
		}
	}
	word := game.Record{Game: "word", Setup: json.RawMessage(`{"lang":"en","answer":"STONE","rule":"normal"}`)}
	guessed := &saved.Claim{Status: game.Won, Score: 2, Played: 2, Moves: "CRANE,STONE"}
	tiles := game.Record{Game: "twenty48", Setup: json.RawMessage(`{"size":3}`), Seed: "2"} // a start that the tour has not played
	return []screen{
		{"challenge", arrive("/word", link.Link{Record: word, Side: link.Side{Claim: guessed}})},
		{"challenge-result", script(`for (const guess of ["crane", "notes", "stone"]) await quartet.word.move(guess)`)},
		{"challenge-watch", func(p *drive.Page) {
			p.Click("#watch")
			p.WaitText("#diagnosis", name)
		}},
		{"challenge-2048", func(p *drive.Page) {
			arrive("/2048", link.Link{Record: tiles, Side: link.Side{Claim: &saved.Claim{Status: game.Won, Score: 123456, Played: 5000, Assisted: true}}})(p)
			p.Do(`for (let i = 0, s; s?.status !== "lost"; i++) s = await quartet.twenty48.move(["left", "down", "right", "up"][i % 4])`)
		}},
		{"friends-daily", func(p *drive.Page) {
			today := drive.Eval[string](p, `new Date().toLocaleDateString("sv")`)
			for i, sender := range []string{name, "Bo"} {
				claim := &saved.Claim{Status: game.Lost, Score: 6, Played: 6, Moves: "XYLEM,RISKS,MOODY,QUAFF,JUMPY,VIXEN", Assisted: i > 0}
				fragment := link.ResultFragment(link.Side{Player: strconv.Itoa(i), Sender: sender, Claim: claim}, 200)
				p.Do(`goappNav($1)`, "/word?mode=en-5&daily="+today+"#"+fragment)
				p.Wait(`location.hash === ""`)
			}
		}},
		{"sealed", func(p *drive.Page) {
			arrive("/rps", link.Link{Record: rps.SealedMatch(3, rps.Seal{Throws: "3333333", By: name}, "1")})(p)
			p.Press("1", "2", "1")
		}},
		{"seal", func(p *drive.Page) {
			p.Click("#rematch")
			p.Click("#seal-paper")
		}},
	}
}

func lastLine(text string) string { return text[strings.LastIndex(text, "\n")+1:] }

func TestThrowsAreSealedByKeyboardAndTheOutcomeComesBack(t *testing.T) {
	t.Parallel()
	anna := drive.Open(t, "/rps", withShareSheet)
	clickInMenu(anna, "#seal")
	anna.Focus("#seal-rock")
	for range 8 { // one too many
		anna.Press("Enter")
	}
	anna.WaitText("#seal-count", "7 of 7")
	anna.Press("Escape")
	clickInMenu(anna, "#seal")
	copyBy(anna, "#seal-send")
	anna.Wait(`document.activeElement.id === "own-name"`)
	anna.Type("Anna 1")
	invitation := copyBy(anna, "#share-copy")
	rpsOpening.awaitMoves(anna, 0)

	bo := anna.Server.NewPage(withShareSheet)
	bo.Open(lastLine(invitation) + ").")
	bo.WaitText("#caption", "Anna 1 sent you")
	bo.Press("2", "2")
	reply := copyBy(bo, "#share-result")
	anna.Open(lastLine(reply))
	anna.WaitText("#caption", "A friend won the match 2–0")
}
