package main

import (
	"os"
	"testing"

	"quartet/app/i18n"
)

func TestEachPlantedWeaknessIsFound(t *testing.T) {
	if err := i18n.LoadAll(os.DirFS("../../../app")); err != nil {
		t.Fatal(err)
	}
	for i, weakness := range weaknesses {
		games, err := habits{weakness: weakness, factor: 5, chords: i%2 == 1}.wins("test", 4)
		if err != nil {
			t.Fatal(err)
		}
		if err := checkGuesses(games[0]); err != nil {
			t.Errorf("a player who is slow at %q: %v", weakness, err)
		}
		named, err := savesMost(games)
		if named != weakness || err != nil {
			t.Errorf("a player who is slow at %q: got %q and %v", weakness, named, err)
		}
	}
}
