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

// detailOf returns what the page draws of a turn, whose guess showed row.
func detailOf(t coach.Turn, row word.Row, unusual bool) *model.Detail {
	d := &model.Detail{Before: wordsOf(t.Before, shownWords), After: len(t.After), Played: splitOf(t.Played, row), Unusual: unusual}
	if t.Better != nil {
		d.Better = new(splitOf(*t.Better, nil))
	}
	return d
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
