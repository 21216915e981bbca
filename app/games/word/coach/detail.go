package coach

import (
	"slices"

	"quartet/app/games/word/model"
	"quartet/rules/word"
	"quartet/rules/word/coach"
)

// How much of a turn the page is sent, since a first guess splits thousands of words.
const (
	shownGroups  = 5   // besides the one that came
	shownInGroup = 8   // words of a group that did not come
	shownWords   = 200 // of any other list
)

// addTables adds to a detail how a turn's guess, which showed row, and the better one split the words.
func addTables(d *model.Detail, t coach.Turn, row word.Row) {
	d.Before = wordsOf(t.Before, shownWords)
	d.After = len(t.After)
	d.Played = splitOf(t.Played, row)
	if t.Better != nil {
		d.Better = new(splitOf(*t.Better, nil))
	}
}

// tilesWith returns the tiles of the guess in a row that have one of some letters.
func tilesWith(guess string, row int, letters ...rune) (tiles []model.Tile) {
	for place, letter := range []rune(guess) {
		if slices.Contains(letters, letter) {
			tiles = append(tiles, model.Tile{Row: row, Place: place})
		}
	}
	return tiles
}

// clueTiles returns the tile that gave a clue, and those of the guess in a row that go against it.
func clueTiles(clue *coach.IgnoredClue, guess string, row int) []model.Tile {
	given := model.Tile{Row: clue.Row, Place: clue.Place}
	if clue.Fault == word.Moved || clue.Fault == word.NotHere {
		return []model.Tile{given, {Row: row, Place: clue.Position}}
	}
	return append(tilesWith(guess, row, clue.Letter), given)
}

func splitOf(s coach.Split, came word.Row) model.Split {
	split := model.Split{Word: s.Word, Count: len(s.Groups)}
	for i, words := range s.Groups {
		row, _ := word.Feedback(s.Word, words[0]) // they are of one length
		switch {
		case slices.Equal(row, came):
			split.Groups = append(split.Groups, model.Group{Words: wordsOf(words, shownWords), Row: row, Came: true})
		case i < shownGroups:
			split.Groups = append(split.Groups, model.Group{Words: wordsOf(words, shownInGroup), Row: row})
		}
	}
	return split
}

func wordsOf(words []string, most int) model.Words {
	return model.Words{Count: len(words), First: words[:min(len(words), most)]}
}
