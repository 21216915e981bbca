package catalog_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/rules/game"
)

// contests has a quick game of each kind.
var contests = map[string]string{
	"rps":      `{"bestOf":3}`,
	"word":     `{"lang":"en"}`,
	"mines":    `{"mode":"classic","width":9,"height":9,"mines":10,"noGuess":false}`,
	"twenty48": `{"size":3}`,
}

func isFinished(tab *apptest.Tab) bool { return strings.Contains(tab.HTML(), `id="result"`) }

// playOut plays the game on the page at random, to its end.
func playOut(tab *apptest.Tab, name string, chance *game.Chance) {
	for apptest.Decode[struct{ Status string }](tab, name+".state").Status == "playing" {
		move := bots[name].move(chance)
		if name == "word" {
			move = pick(chance, append(slices.Clone(wrongWords), answerOf(tab)))
		}
		tab.Play(name, move).Device.Wait(time.Second)
	}
}

var comparisonOnPage = regexp.MustCompile(`(?s)id="comparison".*?<p>(.*?)</p>(.*?)</dl>`)

// comparisonOf returns the verdict and the sides on a page as a third person would tell them.
func comparisonOf(tab *apptest.Tab) string {
	found := comparisonOnPage.FindStringSubmatch(tab.HTML())
	if found == nil {
		return "none in " + tab.Text()
	}
	name := tab.Store.People().Name()
	plain := strings.NewReplacer("You win the challenge!", name+" wins the challenge.", "You", name, "Watch", "")
	var sides []string
	for _, side := range strings.Split(found[2], "<dt>")[1:] {
		sides = append(sides, strings.Join(strings.Fields(plain.Replace(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(side, " "))), " "))
	}
	slices.Sort(sides)
	return plain.Replace(found[1]) + " " + strings.Join(sides, ", ")
}

// Three players send, reply, send again and open any link in the chat, their own too, in a random order.
func TestThreePlayersEndWithTheSameComparison(t *testing.T) {
	for name, options := range contests {
		for seed := range 4 {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				chance := game.NewChance(t.Name())
				tabs := []*apptest.Tab{player(t, "Ada"), player(t, "Bo"), player(t, "Cy")}
				tabs[0].Await(name+".start", options)
				if name == "mines" {
					tabs[0].Play(name, "open 4 4") // that fixes the layout
				}
				chat := []string{invitation(tabs[0], name)}
				played := map[*apptest.Tab]int{}
				open := func(i int, url string, play bool) {
					tab := tabs[i].Visit("/").Visit(url)
					if play && !isFinished(tab) {
						playOut(tab, name, &chance)
						played[tab]++
					}
				}

				for range 16 {
					i := chance.IntN(len(tabs))
					open(i, pick(&chance, chat), chance.IntN(3) > 0)
					if chance.IntN(4) == 0 && isFinished(tabs[i]) {
						chat = append(chat, linkWithMoves(tabs[i], name))
					} else {
						chat = append(chat, invitation(tabs[i], name))
					}
				}
				for i := range tabs {
					open(i, chat[0], true)
					chat = append(chat, sharedURL(tabs[i], name))
				}

				var comparisons []string
				for i, tab := range tabs {
					for range 3 {
						open(i, pick(&chance, chat), true)
					}
					for _, url := range chat[len(chat)-len(tabs):] {
						open(i, url, true)
					}
					comparisons = append(comparisons, comparisonOf(tab))
					tab.Device.Check("games played and rows in the history", []int{played[tab], historyRows(tab, name)}, "[1 1]")
				}
				if len(slices.Compact(slices.Clone(comparisons))) != 1 || strings.Count(comparisons[0], ", ") != 2 {
					t.Errorf("the comparisons are %q", comparisons)
				}
			})
		}
	}
}
