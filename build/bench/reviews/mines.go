package main

import (
	"cmp"
	"log"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/odds"
)

type minesPlayed = played[*model.Position, *model.Detail]

func minesGame() checker {
	const (
		beginner = `"mode":"classic","width":9,"height":9,"mines":10,"noGuess":false`
		crowded  = `"mode":"classic","width":8,"height":8,"mines":14,"noGuess":false`
	)
	return subject[*model.Position, *model.Detail]{
		about: about{name: model.Name, games: 70},
		players: []player[*model.Position]{
			{"careful", beginner, sweeper(2)},
			{"hasty", beginner, sweeper(15)},
			{"chording", beginner, chorder(12)},
			{"careful, crowded board", crowded, sweeper(2)},
			{"hasty, crowded board", crowded, sweeper(15)},
			{"chording, crowded board", crowded, chorder(5)},
			{"Campo Minato", `"mode":"campo","level":1`, sweeper(100)},
		},
		tries: func(at *model.Position, chance *game.Chance) []string {
			return []string{sweeper(0)(at, chance), sweeper(100)(at, chance), sweeper(100)(at, chance)}
		},
		explainsLoss: true,
		rules:        checkMines,
	}
}

// risksAt returns each cell's chance of a mine.
func risksAt(at *model.Position) []float64 {
	position, err := odds.Parse(at.Rows(), at.Board.Mines)
	if err != nil {
		log.Fatal(err)
	}
	risks, err := odds.Chances(position, nil)
	if err != nil {
		log.Fatal(err)
	}
	return risks
}

// cellsWith returns the cells that show one of some marks.
func cellsWith(at *model.Position, marks string) (cells []int) {
	for i, mark := range strings.Join(at.Rows(), "") {
		if strings.ContainsRune(marks, mark) {
			cells = append(cells, i)
		}
	}
	return cells
}

// sweeper returns a player who opens a safest cell, but any covered one so many times in a hundred.
// A flag in the way comes off first.
func sweeper(lapses int) func(*model.Position, *game.Chance) string {
	return func(at *model.Position, chance *game.Chance) string {
		risks, cells := risksAt(at), cellsWith(at, ".F")
		least := 1.0
		for _, i := range cells {
			least = min(least, risks[i])
		}
		if chance.IntN(100) >= lapses {
			cells = slices.DeleteFunc(cells, func(i int) bool { return risks[i] > least })
		}
		move := mines.Move{Action: mines.Open, Cell: at.Cell(cells[chance.IntN(len(cells))])}
		if at.Square(move.Cell).Flagged {
			move.Action = mines.Flag
		}
		return move.String()
	}
}

// chorder returns a player who chords where they can, and flags the certain mines.
// So many times in a hundred they flag a cell that is only likely to have one.
func chorder(hunches int) func(*model.Position, *game.Chance) string {
	return func(at *model.Position, chance *game.Chance) string {
		for _, i := range cellsWith(at, "12345678") {
			chord := mines.Move{Action: mines.Chord, Cell: at.Cell(i)}.String()
			if after, err := at.Play(chord); err == nil && after.Moves() > at.Moves() {
				return chord
			}
		}
		risks, enough := risksAt(at), 1.0
		if chance.IntN(100) < hunches {
			enough = 0.3
		}
		cells := slices.DeleteFunc(cellsWith(at, "."), func(i int) bool { return risks[i] < enough })
		if len(cells) == 0 {
			return sweeper(0)(at, chance)
		}
		return mines.Move{Action: mines.Flag, Cell: at.Cell(cells[chance.IntN(len(cells))])}.String()
	}
}

func checkMines(g *minesPlayed) {
	sound, faulty := 0, 0
	for i, note := range g.notes {
		if note == nil || note.Grade == "" {
			continue
		}
		checkMinesNote(g, i)
		if note.Faulty() {
			faulty++
		} else {
			sound++
		}
	}
	if skill := g.summary.Skill; skill != nil && sound >= 9*faulty {
		g.expect(*skill >= 0.2, "nine sound moves in ten are far from skill 0", "%d of %d, skill %.0f", sound, sound+faulty, 100**skill)
	}
	for _, f := range g.summary.Findings {
		checkMinesFinding(g, f)
	}
	if last := g.positions[len(g.moves)]; last.Loss != nil && !last.Campo() {
		word, err := model.LossJob.Call(g.tab.Device.Context(), g.tab.Device.Coaches, last.FatalMove())
		g.tab.Device.Must(err)
		g.expect(word.Reason == g.summary.Findings[0].Text, "the result sheet has the review's first sentence", "%q", word.Reason)
	}
}

var (
	coordinates = regexp.MustCompile(`\b(row|column) \d`)
	nothingSafe = regexp.MustCompile(`(?i)no cell was safe|had to guess`)
)

// checkMinesNote checks what is said of a move against the odds before it.
func checkMinesNote(g *minesPlayed, i int) {
	note, at, move := g.notes[i], g.positions[i], model.Parsed(g.moves[i])
	d := note.Detail
	g.expect(!coordinates.MatchString(note.Reason), "a sentence has no coordinates", "%q", note.Reason)
	if note.Better != "" {
		marked := slices.Contains(d.Better, at.Index(model.Parsed(note.Better).Cell))
		g.expect(marked, "the better cell is marked", "move %d: %q", i+1, note.Reason)
	}

	risks := risksAt(at)
	hasSafe := slices.ContainsFunc(cellsWith(at, ".F"), func(cell int) bool { return risks[cell] == 0 })
	g.expect(!hasSafe || !nothingSafe.MatchString(note.Reason), "no cell is safe where a sentence says so", "move %d: %q", i+1, note.Reason)

	risky := slices.ContainsFunc(at.AimedAt(move), func(c mines.Cell) bool { return risks[at.Index(c)] > 0 })
	if move.Action == mines.Chord && risky {
		flags := slices.Concat(d.Flag, d.Unproved)
		proved := slices.ContainsFunc(flags, func(flag int) bool { return risks[flag] == 1 })
		named := len(flags) > 0 && !proved && strings.Contains(note.Reason, "flag")
		g.expect(named, "a chord's unproved flag is named and marked", "move %d: %q", i+1, note.Reason)
	}
	if cell := at.Index(move.Cell); move.Action == mines.Open && risks[cell] == 1 {
		g.expect(slices.Contains(d.Mines, cell), "a certain mine has its proof", "move %d: %q", i+1, note.Reason)
	}
}

// minesMarks gives, for the words that point at the board, the class of the cells that they mean.
var minesMarks = map[*regexp.Regexp]string{
	regexp.MustCompile(`circled`):                       "advised",
	regexp.MustCompile(`marked (\d|number|pair|chain)`): "proof",
	regexp.MustCompile(`marked flag`):                   "unproved",
	regexp.MustCompile(`underlined`):                    "then",
	regexp.MustCompile(`striped`):                       "either",
	regexp.MustCompile(`crossed-out`):                   "wrong",
	regexp.MustCompile(`\bhere\b|this cell`):            "played",
}

// habitCost matches the sentence that counts a kind of mistake, and gives the count, if above 1, and the points.
var habitCost = regexp.MustCompile(`^\D*(\d*)\D* cost (\d+) of your points`)

func checkMinesFinding(g *minesPlayed, f engine.Finding) {
	g.expect(!coordinates.MatchString(f.Text), "a sentence has no coordinates", "%q", f.Text)
	var classes []string
	if f.Move > 0 {
		classes = cellClasses(g.reviewAt(f.Move))
	}
	for words, class := range minesMarks {
		g.expect(!words.MatchString(f.Text) || slices.Contains(classes, class), "a finding speaks only of what is marked", "%q", f.Text)
	}

	if figures := habitCost.FindStringSubmatch(f.Text); figures != nil {
		count, cost := 0, 0.0
		for i, note := range g.notes {
			if note.Faulty() && note.Kind == g.notes[f.Move-1].Kind {
				count++
				cost += g.summary.Cost(i)
			}
		}
		points, _ := strconv.ParseFloat(figures[2], 64) // it is all digits
		agrees := cmp.Or(figures[1], "1") == strconv.Itoa(count) && math.Abs(points-cost) < 1
		g.expect(agrees, "a finding counts the mistakes of its kind, and their cost", "%d cost %.1f: %q", count, cost, f.Text)
	}
}

// cellClasses returns the classes of the cells on a page's board.
func cellClasses(p page) (classes []string) {
	if p["minefield"] == nil {
		return nil
	}
	for node := range p["minefield"].Descendants() {
		for _, a := range node.Attr {
			if a.Key == "class" {
				classes = append(classes, strings.Fields(a.Val)...)
			}
		}
	}
	return classes
}
