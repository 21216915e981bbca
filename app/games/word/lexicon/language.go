// Package lexicon holds the word game's languages and reads its word lists:
// which guesses are accepted, which words are answers, and each day's word.
//
// Words are in upper case and in their language's alphabet throughout;
// [Language.Fold] brings a player's input into that form.
package lexicon

import (
	"strings"

	"quartet/rules/word"
)

// Every language has a list for each length from MinLength to MaxLength.
const (
	MinLength = 4
	MaxLength = 8
)

// Language is a language that the word game can be played in.
type Language struct {
	Code     string   // ISO 639-1
	Name     string   // in the language itself
	Alphabet string   // in the language's own order
	Keyboard []string // rows of keys from the top; each letter is on one key

	foldsAccents bool // an accented letter outside the alphabet stands for its plain one
	hasGPLFile   bool // see [Language.Files]
}

const latin = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Languages lists the word game's languages. Callers must not change it.
var Languages = []Language{
	{
		Code: "en", Name: "English", Alphabet: latin, foldsAccents: true,
		Keyboard: []string{"QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"},
	},
	{
		Code: "is", Name: "Íslenska", Alphabet: "AÁBDÐEÉFGHIÍJKLMNOÓPRSTUÚVXYÝÞÆÖ", hasGPLFile: true,
		Keyboard: []string{"ÁÉÝÚÍÓÖ", "ERTYUIOPÐ", "ASDFGHJKLÆ", "XVBNMÞ"},
	},
	{
		Code: "sv", Name: "Svenska", Alphabet: latin + "ÅÄÖ", foldsAccents: true, hasGPLFile: true,
		Keyboard: []string{"QWERTYUIOPÅ", "ASDFGHJKLÖÄ", "ZXCVBNM"},
	},
	{
		Code: "it", Name: "Italiano", Alphabet: latin, foldsAccents: true,
		Keyboard: []string{"QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"},
	},
	{
		Code: "fr", Name: "Français", Alphabet: latin, foldsAccents: true,
		Keyboard: []string{"AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"},
	},
}

// Find returns the language with the given code, if there is one.
func Find(code string) (Language, bool) {
	for _, l := range Languages {
		if l.Code == code {
			return l, true
		}
	}
	return Language{}, false
}

// Fold turns typed or pasted text into letters of the alphabet: "cœur" is
// COEUR in French, and "idé" is IDE in Swedish but IDÉ in Icelandic. It drops
// whatever stands for no letter of the alphabet.
func (l Language) Fold(text string) string {
	var folded strings.Builder
	for _, r := range word.Normalize(text) {
		switch {
		case strings.ContainsRune(l.Alphabet, r):
			folded.WriteRune(r)
		case l.foldsAccents:
			folded.WriteString(plain(r))
		}
	}
	return folded.String()
}

// plain spells an accented capital or a ligature in A to Z. It returns "" for
// any other character.
func plain(r rune) string {
	switch r {
	case 'À', 'Á', 'Â', 'Ã', 'Ä', 'Å':
		return "A"
	case 'Æ':
		return "AE"
	case 'Ç':
		return "C"
	case 'È', 'É', 'Ê', 'Ë':
		return "E"
	case 'Ì', 'Í', 'Î', 'Ï':
		return "I"
	case 'Ñ':
		return "N"
	case 'Ò', 'Ó', 'Ô', 'Õ', 'Ö':
		return "O"
	case 'Œ':
		return "OE"
	case 'Ù', 'Ú', 'Û', 'Ü':
		return "U"
	case 'Ý', 'Ÿ':
		return "Y"
	}
	return ""
}
