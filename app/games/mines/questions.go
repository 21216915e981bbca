package mines

import (
	"slices"
	"strconv"
	"strings"

	"quartet/app/games/mines/model"
	"quartet/app/saved"
	"quartet/rules/mines"
)

const questionMark = '?'

// questions are the question marks of a game. They are the player's notes and
// no part of its record, so a setting keeps those of the game that last had any.
type questions struct {
	on    bool
	cells []int

	gameID string
	site   site
}

func questionsOf(s site) questions {
	q := questions{gameID: saved.Root(s.Session().Snapshot().Game.ID), site: s}
	q.on = q.site.Setting(questionsSetting) == "on"
	if id, cells, _ := strings.Cut(q.site.Setting(questionedSetting), " "); q.on && id == q.gameID {
		for cell := range strings.FieldsSeq(cells) {
			q.cells = append(q.cells, model.Number(cell))
		}
	}
	return q
}

// nextMark returns what a right click makes of a covered cell: a flag, then a question mark if they are on, then neither.
func (q questions) nextMark(at *model.Position, c mines.Cell) byte {
	switch flagged := at.Square(c).Flagged; {
	case flagged && q.on:
		return questionMark
	case flagged || slices.Contains(q.cells, at.Index(c)):
		return '.'
	}
	return 'F'
}

// set gives a cell a question mark, or takes it away.
func (q questions) set(cell int, marked bool) {
	words := []string{q.gameID}
	for _, other := range q.cells {
		if other != cell {
			words = append(words, strconv.Itoa(other))
		}
	}
	if marked {
		words = append(words, strconv.Itoa(cell))
	}
	q.site.Set(questionedSetting, strings.Join(words, " "))
}

// drawOn puts the question marks on a board's cells that are still covered and without a flag.
func (q questions) drawOn(b *board) {
	for _, cell := range q.cells {
		if c := b.At.Cell(cell); !b.At.Over() && b.At.Nearest(c) == c && b.At.Square(c) == (mines.Square{}) {
			b.mark(cell, questionMark)
		}
	}
}
