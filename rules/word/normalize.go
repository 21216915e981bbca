package word

import (
	"strings"
	"unicode"
)

// Normalize returns text as the game compares it: in upper case, without
// spaces or invisible marks around it, and with each European Latin letter
// that was typed as a letter and an accent joined into one character.
func Normalize(text string) string {
	text = strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
	})
	letters := make([]rune, 0, len(text))
	for _, r := range text {
		if last := len(letters) - 1; last >= 0 {
			plain, accented := takers(r)
			if i := strings.IndexRune(plain, letters[last]); i >= 0 {
				letters[last] = []rune(accented)[i]
				continue
			}
		}
		letters = append(letters, upper(r))
	}
	return string(letters)
}

// upper goes by way of lower case, so that the capitals of one letter, such as
// Å and the ångström sign, become the same.
func upper(r rune) rune {
	if r == 'İ' { // its lower case is i, whose capital is another letter
		return r
	}
	return unicode.ToUpper(unicode.ToLower(r))
}

// takers returns the letters that take a combining accent, without and with it.
func takers(accent rune) (plain, accented string) {
	switch accent {
	case '\u0300': // grave
		return "AEIOUWY", "ÀÈÌÒÙẀỲ"
	case '\u0301': // acute
		return "ACEILNORSUWYZ", "ÁĆÉÍĹŃÓŔŚÚẂÝŹ"
	case '\u0302': // circumflex
		return "ACEGHIJOSUWY", "ÂĈÊĜĤÎĴÔŜÛŴŶ"
	case '\u0303': // tilde
		return "AINOU", "ÃĨÑÕŨ"
	case '\u0304': // macron
		return "AEIOU", "ĀĒĪŌŪ"
	case '\u0306': // breve
		return "AEGIOU", "ĂĔĞĬŎŬ"
	case '\u0307': // dot
		return "CEGIZ", "ĊĖĠİŻ"
	case '\u0308': // diaeresis
		return "AEIOUWY", "ÄËÏÖÜẄŸ"
	case '\u030a': // ring
		return "AU", "ÅŮ"
	case '\u030b': // double acute
		return "OU", "ŐŰ"
	case '\u030c': // caron
		return "CDELNRSTZ", "ČĎĚĽŇŘŠŤŽ"
	case '\u0326': // comma below
		return "ST", "ȘȚ"
	case '\u0327': // cedilla
		return "CGKLNRST", "ÇĢĶĻŅŖŞŢ"
	case '\u0328': // ogonek
		return "AEIU", "ĄĘĮŲ"
	}
	return "", ""
}
