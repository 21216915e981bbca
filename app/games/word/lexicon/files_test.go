package lexicon_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"quartet/app/games/word/lexicon"
)

func readSwedish(t *testing.T, first, second string) (*lexicon.List, error) {
	t.Helper()
	public := fstest.MapFS{"words/sv-4.txt": {Data: []byte(first)}}
	if second != "" {
		public["words/sv-4-gpl.txt"] = &fstest.MapFile{Data: []byte(second)}
	}
	return language(t, "sv").ReadFS(public, 4)
}

func TestTwoFilesMakeOneList(t *testing.T) {
	list, err := readSwedish(t,
		"words sv 4 3\nfrom 400 +ÖGON\nBOLL*4\nKATT!\nÖGON3\n",
		"words sv 4 2\nfrom 300 +SOVA -HUND\nHUND*1\nSOVA3\n",
	)
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(list.Guesses(), list.Plausible(), list.Words(lexicon.Everyday, lexicon.Everyday), list.Editions())
	const want = "[BOLL HUND KATT SOVA ÖGON] [BOLL HUND SOVA ÖGON] [BOLL] [{0 [BOLL HUND]} {300 [BOLL SOVA]} {400 [BOLL SOVA ÖGON]}]"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestHalfAListIsNoList(t *testing.T) {
	for second, want := range map[string]string{
		"":                       "sv-4-gpl.txt",
		"words sv 4 2\nHUND*3\n": "sv-4-gpl.txt: word list: the header promises",
		"words is 4 1\nHUND*3\n": "different lists",
		"words sv 4 1\nBOLL*3\n": "BOLL is in two files",
	} {
		_, err := readSwedish(t, "words sv 4 1\nBOLL*4\n", second)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %q: error %v, want one with %q", second, err, want)
		}
	}
}
