package main

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func sorted(words set) string {
	return strings.Join(slices.Sorted(maps.Keys(words)), " ")
}

func TestForms(t *testing.T) {
	for _, c := range []struct{ name, aff, dic, want string }{
		{
			"conditions",
			"SFX S Y 3\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y\nSFX S 0 s [^y]\n",
			"3\ncity/S\nday/S\ncat/S\n",
			"cat cats cities city day days",
		},
		{
			"letters of two bytes, and a condition longer than the word",
			"SFX Å Y 2\nSFX Å ö ar .ö\nSFX Å 0 n ö\n",
			"2\nsjö/Å\nö/Å\n",
			"sjar sjö sjön ö ön",
		},
		{
			"two levels and no more",
			"SFX A Y 1\nSFX A 0 a/A .\n",
			"1\nb/A\n",
			"b ba baa",
		},
		{
			"long flags and NEEDAFFIX",
			"FLAG long\nNEEDAFFIX ()\nSFX X. Y 2\nSFX X. l ux al\nSFX X. l li/() al\n",
			"1\ncheval/X.() po:nom\n",
			"chevaux",
		},
		{
			"numbered flags",
			"FLAG num\nSFX 1 Y 1\nSFX 1 ur i .\nSFX 12 Y 1\nSFX 12 ur s .\nSFX 2 Y 1\nSFX 2 ur a .\n",
			"1\nhestur/12,1\n",
			"hesti hests hestur",
		},
		{
			"what is no plain word",
			"FORBIDDENWORD %\nONLYINCOMPOUND Z\nKEEPCASE K\nSFX S Y 2\nSFX S 0 s .\nSFX S 0 e/Z .\nPFX P Y 1\nPFX P 0 un .\n",
			"7\nman/SP\nmans/%\nParis/S\nkwh/K\nfoo/Z\nelephant/S\n/ a comment\nad hoc\n",
			"elephant man",
		},
	} {
		d, err := parseDictionary(c.aff, c.dic)
		if got := sorted(d.forms()); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v, want %q", c.name, got, err, c.want)
		}
	}
}

func TestGrammarAliases(t *testing.T) {
	d, err := parseDictionary("AM 2\nAM po:no\nAM po:lo\n", "2\nepli\t1\nstór\t2\n")
	if got := sorted(d.stemsWhere(func(s stem) bool { return s.grammar == "po:lo" })); got != "stór" || err != nil {
		t.Errorf("the adjectives are %q, %v", got, err)
	}
}

func TestABrokenSuffixIsNamed(t *testing.T) {
	_, err := parseDictionary("SFX S Y 1\nSFX S y\n", "")
	wantError(t, err, `"SFX S y"`)
}
