package word

import (
	"slices"
	"strings"

	"quartet/app/games/word/lexicon"
	"quartet/app/i18n"
	"quartet/app/parts"
)

// credits tells, for each language's lists, what they are made from and on which terms they are shared.
func credits() (all []parts.Credit) {
	for _, language := range lexicon.Languages {
		files := language.Sources()
		credit := parts.Credit{Title: i18n.T("word.credits.title", "language", language.Name), Terms: terms(files)}
		for _, s := range slices.Concat(files...) {
			credit.Sources = append(credit.Sources, parts.Source{
				Name:       s.Name + " " + s.Version,
				By:         s.Credit,
				Home:       s.Home,
				Gives:      contribution(s.Gives),
				Licence:    s.Licence,
				LicenceURL: s.Path,
			})
		}
		all = append(all, credit)
	}
	return all
}

func contribution(parts lexicon.Part) string {
	var sentences []string
	if parts&lexicon.Words != 0 {
		sentences = append(sentences, i18n.T("word.credits.words"))
	}
	if parts&lexicon.Answers != 0 {
		sentences = append(sentences, i18n.T("word.credits.answers"))
	}
	return strings.Join(sentences, " ")
}

// terms gives the licences of each of a list's two files or, if it has only one, of its words and its marks.
func terms(files [][]lexicon.Source) string {
	if len(files) > 1 {
		const whole = lexicon.Words | lexicon.Answers
		return i18n.T("word.credits.apart", "first", licences(files[0], whole), "second", licences(files[1], whole))
	}
	return i18n.T("word.credits.terms", "words", licences(files[0], lexicon.Words), "answers", licences(files[0], lexicon.Answers))
}

func licences(sources []lexicon.Source, part lexicon.Part) string {
	var names []string
	for _, s := range sources {
		if s.Gives&part != 0 {
			names = append(names, strings.Split(s.Licence, ", ")...)
		}
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " + ")
}
