package asked

import (
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"quartet/app/features/ask/coach"
	"quartet/app/features/ask/question"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/twenty48"
)

var (
	// grouped is a tile with a separator of thousands. What follows that is no tile by itself.
	grouped = regexp.MustCompile(`\b(\d{1,3})[,. '’](024|048|096|192|384|768|536|072)\b`)
	// remark is part of a line that is no row, such as "Score: 1024".
	remark = regexp.MustCompile(`\pL\pL|^\PN*\pL\PN*$`)
)

// Read takes a row of numbers a line, or all of them in one line.
func (game) Read(q question.Question) (p question.Position, whole bool, err error) {
	for _, line := range coach.Lines(grouped.ReplaceAllString(coach.Plain(q.Text), "$1$2")) {
		if remark.MatchString(line) {
			continue
		}
		row, err := readRow(coach.Cells(line), len(p.Rows))
		if err != nil {
			return p, false, err
		}
		p.Rows = append(p.Rows, row)
	}
	if len(p.Rows) == 0 {
		return p, false, coach.Unreadable(i18n.T("ask.none"))
	}
	p.Rows = squared(p.Rows)
	if err := coach.CheckWidths(p.Rows); err != nil {
		return p, false, err
	}
	if !(game{}).Drawable(p) {
		return p, false, coach.Unreadable(i18n.T("twenty48.ask.shape", "width", len(p.Rows[0]), "height", len(p.Rows)))
	}
	return p, true, nil
}

func readRow(cells []string, index int) (string, error) {
	var row []byte
	for _, cell := range cells {
		if strings.Trim(cell, "0.-_·") == "" {
			row = append(row, model.EmptyBox)
			continue
		}
		value, err := strconv.ParseUint(cell, 10, len(model.TileCodes))
		if err != nil || value < 2 || bits.OnesCount64(value) != 1 {
			return "", coach.Unreadable(i18n.T("twenty48.ask.noTile", "row", index+1, "text", coach.Quoted(cell)))
		}
		row = append(row, model.TileCodes[bits.TrailingZeros64(value)])
	}
	return string(row), nil
}

// squared cuts a single row into those of a grid, if it has the boxes of one.
func squared(rows []string) []string {
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		if len(rows) != 1 || len(rows[0]) != size*size {
			continue
		}
		var cut []string
		for row := range slices.Chunk([]byte(rows[0]), size) {
			cut = append(cut, string(row))
		}
		return cut
	}
	return rows
}
