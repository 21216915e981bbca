package catalog_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/games/word/lexicon"
)

func TestCreditsLinkEachSourceAndItsLicence(t *testing.T) {
	page := apptest.NewDevice(t).Open("/credits").HTML()
	for _, s := range lexicon.Sources() {
		if !strings.HasPrefix(s.Home, "http") || s.Gives == 0 {
			t.Errorf("%s lacks a home page or a contribution", s.Name)
		}
		for _, url := range []string{s.Home, s.Path} {
			if !strings.Contains(page, `href="`+url+`"`) {
				t.Errorf("there is no link to %s", url)
			}
		}
	}
}

func TestCreditsGiveTheTermsOfEachFile(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/credits")
	tab.Shows("One is shared under CC-BY-SA-3.0, and the other under GPL-3.0-or-later.")
	tab.Shows("One is shared under CC-BY-SA-3.0 + MIT, and the other under GPL-3.0-or-later + LGPL-3.0.")
	tab.Shows("The words are shared under MIT + SCOWL.")
	if got := strings.Count(tab.Text(), "kept in two files"); got != 2 {
		t.Errorf("%d lists are said to have two files, want the Icelandic and the Swedish", got)
	}
}

// Word lists are served under hashed names, so a notice cannot give their paths.
func TestLicenceNoticesNameNoPathOfAWordList(t *testing.T) {
	notices, _ := filepath.Glob("../../public/licences/*.txt")
	if len(notices) == 0 {
		t.Fatal("there are no notices")
	}
	listPath := regexp.MustCompile(`/words/\S+`)
	for _, notice := range notices {
		text, err := os.ReadFile(notice)
		if err != nil {
			t.Fatal(err)
		}
		if path := listPath.Find(text); path != nil {
			t.Errorf("%s names %s", notice, path)
		}
	}
}
