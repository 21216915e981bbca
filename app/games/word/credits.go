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
		sources := slices.DeleteFunc(lexicon.Sources(), func(s lexicon.Source) bool { return !slices.Contains(s.Languages, language.Code) })
		credit := parts.Credit{Title: i18n.T("word.credits.title", "language", language.Name), Terms: terms(sources)}
		for _, s := range sources {
			credit.Sources = append(credit.Sources, parts.Source{
				Name: s.Name + " " + s.Version, By: s.Credit, Home: s.Home, Gives: contribution(s.Gives), Licence: s.Licence, LicenceURL: s.Path,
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

// terms gives each part of a list the licences of the sources that contribute to it.
func terms(sources []lexicon.Source) string {
	words, answers := licences(sources, lexicon.Words), licences(sources, lexicon.Answers)
	text := i18n.T("word.credits.terms", "words", words, "answers", answers)
	if all := words + answers; strings.Contains(all, "CC-BY-SA-3.0") && strings.Contains(all, "GPL") {
		text += " " + i18n.T("word.credits.mixed")
	}
	return text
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
