package chat

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestShareTextsOfEarlierReleases(t *testing.T) {
	const (
		word   = "\nhttps://q.example/word?daily=2026-02-27&mode=sv-6"
		mines  = "\nhttps://q.example/mines?daily=2026-02-27"
		tiles  = "\nhttps://q.example/2048?daily=2026-02-27&mode=4"
		board  = "mines classic-16x16-40-ng "
		before = "\nhttps://q.example"
	)
	for _, c := range []struct{ text, want string }{
		{"Quartet · Word game #58 · 4/6*\nSvenska · 6 letters\n🟩🟩🟩🟩🟩🟩" + word, "word sv-6 won 4"},
		{"Quartet · Orðaleikur #58 · X/6 · 💡 Með aðstoð\nSvenska · 6 stafir\n⬜⬜⬜⬜⬜⬜" + word, "word sv-6 lost 6 helped"},
		{"Quartet · Minesweeper #58 · 1,037.689 s\nIntermediate · 16×16 · no guessing\n🟦🟦" + mines, board + "won 216 1037689 ms"},
		{"Quartet · Démineur #58 · 37,689\u00a0s\nMoyen · 16×16 · sans hasard\nDéminé en 37,689 s, 3BV 70." + mines, board + "won 216 37689 ms"},
		{"Quartet · Sprengjuleit #58 · 81 reitur\nMiðlungs · 16×16\n🟦🟥⬜" + mines, board + "lost 81"},
		{"Quartet · 2048 #58 · 12\u00a0345 poäng\n4×4\n🟨🟦🟩⬜" + tiles, "twenty48 4 lost 12345"},
		{"Quartet · 2048 #58 · 19.876 punti\n4×4\n🟨🟪🟩⬜" + tiles, "twenty48 4 won 19876"},
		{"Quartet · 2048 #58 · 19,876 points\n4×4\nScore 19,876, largest tile 2048." + tiles, "twenty48 4 won 19876"},
		{
			"Quartet #58\nParola nascosta · 2/6" + word + "\nCampo minato · 9 caselle · 💡 Assistita" + mines + "\n2048 · 980 punti" + tiles,
			board + "lost 9 helped; twenty48 4 lost 980; word sv-6 won 2",
		},
		{"Quartet · Word game · 4/6\nEnglish · 5 letters\n🟩🟩🟩🟩🟩\nhttps://q.example/word#1.abcd", ""},
		{"Play this!" + word, ""},
		{"Quartet · 2048 #58\n4×4\nPlay this!" + tiles, ""},

		{"Quartet · Word game · English · 5 letters · 2026-02-27\n🟩🟩🟩🟩🟩\nFound in 3 guesses of six. Hard." + before + "/word", "word en-5 won 3"},
		{
			"Quartet · Mot caché · Français · 7 lettres · 2026-02-27 · Assistée\n" +
				"Pas trouvé en six essais. Lettres bien placées, essai par essai\u00a0: 0, 1, 2, 2, 3, 4." + before + "/word",
			"word fr-7 lost 6 helped",
		},
		{"Quartet · Minröj · Medel · 16×16 · utan gissningar · 2026-02-27\n🟦\nRöjt på 61,002 s, 3BV 70." + before + "/mines", board + "won 216 61002 ms"},
		{"Quartet · Campo minato · Medio · 16×16 · 2026-02-27\n🟥\nCaselle sicure aperte: 12 su 216." + before + "/mines", board + "lost 12"},
		{"Quartet · 2048 · 5×5 · 2026-02-27\n🟨\nStig: 52.340, stærsta flís: 4096." + before + "/2048", "twenty48 5 won 52340"},
		{"Quartet · 2048 · 4×4 · 2026-02-27\nScore\u00a0: 1\u202f200, meilleure tuile\u00a0: 128." + before + "/2048", "twenty48 4 lost 1200"},
		{"Quartet · 2048 · 4×4\nScore 1,200, largest tile 128." + before + "/2048", ""},
	} {
		var got []string
		for _, sender := range Read("27/02/2026, 08:15 - Ada: "+c.text, lastDay, never).Senders {
			for _, r := range sender.Shared {
				got = append(got, describe(r))
				if r.Daily != "2026-02-27" {
					t.Errorf("%q is of %s", c.text, r.Daily)
				}
			}
		}
		slices.Sort(got)
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%q gives %q, want %q", c.text, got, c.want)
		}
	}
}

func describe(r Shared) string {
	text := fmt.Sprint(r.Game, " ", r.Mode, " ", r.Status, " ", r.Score)
	if r.Millis > 0 {
		text += fmt.Sprint(" ", r.Millis, " ms")
	}
	if r.Assisted {
		text += " helped"
	}
	return text
}
