package game_test

// The files in testdata are whole games, as plain text:
//
//	# A comment.
//	new GAME SEED SETUP
//		the position
//	play MOVE, MOVE, ...
//		the position, or the error
//
// The test plays the lines at the margin and compares the indented ones. To add
// a game, write the former, run "go test -update", and read the latter.

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/rps"
	"quartet/rules/twenty48"
	"quartet/rules/word"
)

var update = flag.Bool("update", false, "rewrite the positions in the transcripts")

func TestTranscripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			got := transcribe(t, string(want))
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
				return
			}
			gotLines, wantLines := strings.Split(got+"(end)", "\n"), strings.Split(string(want)+"(end)", "\n")
			for i := range min(len(gotLines), len(wantLines)) {
				if gotLines[i] != wantLines[i] {
					t.Fatalf("%s:%d:\n got %s\nwant %s", path, i+1, gotLines[i], wantLines[i])
				}
			}
		})
	}
}

// transcribe plays a transcript and writes it out anew. Each step replays the
// game's whole record, as opening a save does.
func transcribe(t *testing.T, transcript string) string {
	var out strings.Builder
	var record game.Record
	for line := range strings.Lines(transcript) {
		if strings.HasPrefix(line, "\t") {
			continue
		}
		out.WriteString(line)
		next := record
		switch command, rest, _ := strings.Cut(strings.TrimSpace(line), " "); command {
		case "", "#":
			continue
		case "new":
			name, rest, _ := strings.Cut(rest, " ")
			seed, setup, _ := strings.Cut(rest, " ")
			next = game.Record{Game: name, Seed: seed, Setup: json.RawMessage(setup)}
		case "play":
			next.Moves = append(next.Moves, strings.Split(rest, ", ")...)
		default:
			t.Fatalf("%q is not a command", command)
		}
		position, err := show(next)
		if err != nil {
			position = []string{"error: " + err.Error()}
		} else {
			record = next
		}
		out.WriteString("\t" + strings.Join(position, "\n\t") + "\n")
	}
	return out.String()
}

func show(record game.Record) ([]string, error) {
	switch record.Game {
	case "rps":
		return replay(record, rps.New, drawRPS)
	case "word":
		return replay(record, func(s word.Setup, _ string) (word.Game, error) { return word.New(s) }, drawWord)
	case "mines":
		return replay(record, mines.New, drawMines)
	case "twenty48":
		return replay(record, twenty48.New, drawTwenty48)
	}
	return nil, fmt.Errorf("%q is not a game", record.Game)
}

type position[G any] interface {
	game.State[G]
	Status() game.Status
	Moves() int
}

func replay[S any, G position[G]](record game.Record, start func(S, string) (G, error), draw func(G) []string) ([]string, error) {
	var setup S
	if err := json.Unmarshal(record.Setup, &setup); err != nil {
		return nil, err
	}
	g, err := start(setup, record.Seed)
	if err != nil {
		return nil, err
	}
	for _, move := range record.Moves {
		if g, err = g.Play(move); err != nil {
			return nil, err
		}
	}
	return append(draw(g), fmt.Sprintf("%s at move %d", g.Status(), g.Moves())), nil
}

func drawRPS(g rps.Game) (lines []string) {
	names := []string{"forfeit", "scissors", "paper", "rock"}
	results := map[int]string{1: "beats", 0: "draws with", -1: "loses to"}
	for _, r := range g.Rounds() {
		lines = append(lines, names[r.Player]+" "+results[r.Result()]+" "+names[r.Computer])
	}
	player, computer := g.Score()
	return append(lines, fmt.Sprintf("score %d-%d", player, computer))
}

func drawWord(g word.Game) (lines []string) {
	formats := map[word.Result]string{word.Correct: "[%c]", word.Misplaced: "(%c)", word.Incorrect: " %c "}
	for _, row := range g.Rows() {
		var line []byte
		for _, clue := range row {
			line = fmt.Appendf(line, formats[clue.Result], clue.Letter)
		}
		lines = append(lines, strings.TrimRight(string(line), " "))
	}
	return lines
}

func drawMines(g mines.Game) []string {
	return append(g.Rows(), fmt.Sprintf("score %d", g.Score()))
}

func drawTwenty48(g twenty48.Game) (lines []string) {
	grid := g.Grid()
	for row := range grid.Size() {
		var line []byte
		for column := range grid.Size() {
			switch box := grid.At(row, column); {
			case box.Value == 0:
				line = append(line, "      . "...)
			case box.LastInserted:
				line = fmt.Appendf(line, "%7d*", box.Value)
			default:
				line = fmt.Appendf(line, "%7d ", box.Value)
			}
		}
		lines = append(lines, strings.TrimRight(string(line), " "))
	}
	return append(lines, fmt.Sprintf("score %d", g.Score()))
}
