package asked

import (
	"cmp"
	"slices"

	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/word"
)

// A fault is some tiles whose colours no answer could give, whether it is a word or not.
type fault struct {
	tiles    []model.Tile
	sentence string
}

// contradiction returns the plainest fault that it finds in rows, or nil.
func contradiction(rows []word.Row) *fault {
	return cmp.Or(wrongOrder(rows), wrongPlace(rows), wrongCount(rows), tooManyLetters(rows))
}

// wrongOrder finds a letter that is absent, and then elsewhere in the same row. Games colour the first of the two.
func wrongOrder(rows []word.Row) *fault {
	for r, row := range rows {
		for place, clue := range row {
			earlier := slices.Index(row[:place], word.Clue{Letter: clue.Letter, Result: word.Incorrect})
			if clue.Result == word.Misplaced && earlier >= 0 {
				tiles := []model.Tile{{Row: r, Place: earlier}, {Row: r, Place: place}}
				return &fault{tiles, i18n.T("word.ask.order", "letter", string(clue.Letter), "word", row.Word())}
			}
		}
	}
	return nil
}

// wrongPlace finds a letter in its place that another row denies.
func wrongPlace(rows []word.Row) *fault {
	for r, row := range rows {
		for place, clue := range row {
			for o, other := range rows {
				same, inPlace := other[place].Letter == clue.Letter, other[place].Result == word.Correct
				if clue.Result != word.Correct || same == inPlace {
					continue
				}
				tiles := []model.Tile{{Row: r, Place: place}, {Row: o, Place: place}}
				letter := string(clue.Letter)
				if same {
					sentence := i18n.T("word.ask.place",
						"letter", letter, "place", place+1, "word", row.Word(), "other", other.Word())
					return &fault{tiles, sentence}
				}
				sentence := i18n.T("word.ask.twoLetters", "letter", letter, "other", string(other[place].Letter), "place", place+1)
				return &fault{tiles, sentence}
			}
		}
	}
	return nil
}

// wrongCount finds a letter of which one row shows more than another allows.
func wrongCount(rows []word.Row) *fault {
	for r, row := range rows {
		for _, clue := range row {
			for o, other := range rows {
				if clue.Result != word.Incorrect || len(coloured(rows, o, clue.Letter)) <= len(coloured(rows, r, clue.Letter)) {
					continue
				}
				absent := model.Tile{Row: r, Place: slices.Index(row, clue)}
				values := []any{"letter", string(clue.Letter), "word", row.Word(), "other", other.Word()}
				sentence := i18n.T("word.ask.fewer", values...)
				if coloured(rows, r, clue.Letter) == nil {
					sentence = i18n.T("word.ask.absent", values...)
				}
				return &fault{append(coloured(rows, o, clue.Letter), absent), sentence}
			}
		}
	}
	return nil
}

// tooManyLetters finds more letters in the answer than it has places.
func tooManyLetters(rows []word.Row) *fault {
	most := map[rune][]model.Tile{}
	for r, row := range rows {
		for _, clue := range row {
			if tiles := coloured(rows, r, clue.Letter); len(tiles) > len(most[clue.Letter]) {
				most[clue.Letter] = tiles
			}
		}
	}
	var all []model.Tile
	for _, tiles := range most {
		all = append(all, tiles...)
	}
	if len(all) <= len(rows[0]) {
		return nil
	}
	return &fault{all, i18n.T("word.ask.crowded", "letters", len(all), "length", len(rows[0]))}
}

// coloured returns the tiles of one row that show a letter to be in the answer.
func coloured(rows []word.Row, row int, letter rune) (tiles []model.Tile) {
	for place, clue := range rows[row] {
		if clue.Letter == letter && clue.Result != word.Incorrect {
			tiles = append(tiles, model.Tile{Row: row, Place: place})
		}
	}
	return tiles
}
