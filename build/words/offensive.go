package main

import (
	"fmt"
	"slices"
	"strings"

	"quartet/app/games/word/lexicon"
)

// offensive knows the words that the coach avoids. It errs towards too
// many, as a harmless word among them is still accepted as a guess.
type offensive struct {
	words set      // as listed; these are never answers
	forms set      // what regular endings make of them
	stems []string // such as SHIT*, *SHIT or *SHIT*
}

// A paradigm says that a word with one ending also has the others.
type paradigm struct {
	ending, others string
}

// paradigms has each language's regular endings. Irregular forms are listed.
var paradigms = map[string][]paradigm{
	"en": {
		{"", "S ES ED ER ERS ING INGS EST Y IER IEST ISH ISM LY"},
		{"E", "ED ER ERS EST ING INGS ISH"},
		{"Y", "IES IED IER IEST ILY"},
	},
	"is": {
		{"", "S I A U AR IR UM IN INN INS INU INA NUM ANA ANNA UNA UNUM INNI ARNIR"},
		{"A", "U UR AN ANS UNA UNNI UM UNUM URNAR NA AR AÐ AÐI AÐIR AÐUR AST IR IÐ ANDI UÐ UÐU UÐUM"},
		{"I", "A AR UM INN ANN ANS ANUM ANA ANNA UNUM ARNIR IÐ IS INU"},
		{"UR", "S I A AR IR UM INN INS NUM INUM INA ANA ANNA UNUM URINN ARNIR IRNIR"},
	},
	"sv": {
		{"", "S A E T N EN ENS ET ETS AR ARS ARNA ER ERS ERNA NA ARE AST"},
		{"A", "AS AN ANS OR ORS ORNA ORNAS AR ARE AD ADE ADES AT ATS ANDE ER"},
		{"E", "ES EN ENS AR ARS ARNA ARNAS NA"},
	},
	"it": {
		{"O", "A E I HE HI ONE ONA ONI ACCIO ACCIA"},
		{"A", "E I HE ONA ONE ACCIA"},
		{"E", "A I"},
		{"ARE", "O I A AI ANO ATA ATE ATI ATO AVA AVI AVO AVANO ANDO IAMO ERA ERAI ERO EREI"},
	},
	"fr": {
		{"", "S E ES"},
		{"ER", "E ES ENT EZ ONS EE EES A AI AS AT AIS AIT AIENT ANT IEZ IONS ERA ERAI ERAS EREZ EUR EURS EUSE"},
	},
}

// readOffensive reads a language's file in offensive/.
func readOffensive(language lexicon.Language) (offensive, error) {
	name := "offensive/" + language.Code + ".txt"
	text, err := reviews.ReadFile(name)
	if err != nil {
		return offensive{}, err
	}
	o, err := parseOffensive(language, string(text))
	if err != nil {
		return offensive{}, fmt.Errorf("%s: %w", name, err)
	}
	return o, nil
}

// parseOffensive reads a review that may also have stems, with a star at either
// end or both for any letters.
func parseOffensive(language lexicon.Language, text string) (offensive, error) {
	o := offensive{words: set{}, forms: set{}}
	for _, entry := range entries(text) {
		letters := strings.Trim(entry, "*")
		spelled, ok := spell(language, letters)
		switch {
		case letters == entry && ok:
			o.words[spelled] = true
			o.inflect(spelled, paradigms[language.Code])
		case letters != entry && spelled != "":
			o.stems = append(o.stems, strings.Replace(entry, letters, spelled, 1))
		default:
			return offensive{}, fmt.Errorf("%q is neither a word nor a stem in small letters of the language", entry)
		}
	}
	return o, nil
}

func (o offensive) inflect(word string, paradigms []paradigm) {
	for _, p := range paradigms {
		if root, ok := strings.CutSuffix(word, p.ending); ok {
			for ending := range strings.FieldsSeq(p.others) {
				o.forms[root+ending] = true
			}
		}
	}
}

// has reports whether a word is listed, is a form of one that is, or has a stem.
func (o offensive) has(word string) bool {
	return o.words[word] || o.forms[word] || slices.ContainsFunc(o.stems, func(stem string) bool {
		stem, openStart := strings.CutPrefix(stem, "*")
		stem, openEnd := strings.CutSuffix(stem, "*")
		switch {
		case openStart && openEnd:
			return strings.Contains(word, stem)
		case openStart:
			return strings.HasSuffix(word, stem)
		}
		return strings.HasPrefix(word, stem)
	})
}
