package main

import (
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"quartet/app/apptest"
	"quartet/app/engine"
	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/word"
)

type playedWord = played[*model.Position, *model.Detail]

func wordGame() checker {
	const normal = `"lang":"en","length":5,"rule":"normal"`
	return subject[*model.Position, *model.Detail]{
		about: about{name: model.Name, games: 42},
		players: []player[*model.Position]{
			{"minds every clue", normal, guesser(0)},
			{"forgets the last row", normal, guesser(30)},
			{"opens with ADIEU", normal, opening(guesser(10), "ADIEU")},
			{"has two openers", normal, opening(guesser(10), "AUDIO", "STERN")},
			{"tries plurals too", normal, anyThatFits},
			{"keeps the hard rule", `"lang":"en","length":5,"rule":"hard"`, guesser(0)},
			{"random", normal, anyWord},
		},
		tries: func(at *model.Position, chance *game.Chance) []string {
			tries := []string{at.Setup().Answer, guesser(0)(at, chance), guesser(0)(at, chance)}
			if at.Setup().Rule == word.Normal {
				tries = append(tries, anyWord(at, chance))
			}
			return tries
		},
		rules: func(g *playedWord) {
			checkWordStory(g)
			checkWordCounts(g)
			checkWordEvidence(g)
			checkWordPuzzles(g)
		},
	}
}

// englishWords are those of five letters.
type englishWords struct{ everyday, likely, accepted []string }

var english = sync.OnceValue(func() englishWords {
	language, _ := lexicon.Find("en")
	list, err := language.ReadFS(os.DirFS(filepath.Join(apptest.Root(), "public")), 5)
	if err != nil {
		log.Fatal(err)
	}
	return englishWords{list.Words(lexicon.Familiar, lexicon.Everyday), list.Plausible(), list.Guesses()}
})

type wordPlayer = func(*model.Position, *game.Chance) string

// guesser returns a player who guesses any everyday word that fits, but overlooks the last row so many times in a hundred.
func guesser(lapses int) wordPlayer {
	return func(at *model.Position, chance *game.Chance) string {
		rows := at.Rows()
		if len(rows) > 0 && chance.IntN(100) < lapses {
			rows = rows[:len(rows)-1]
		}
		return drawWord(fittingWords(english().everyday, rows), chance)
	}
}

// opening returns a player who begins with some words, whatever their clues.
func opening(then wordPlayer, words ...string) wordPlayer {
	return func(at *model.Position, chance *game.Chance) string {
		if at.Moves() < len(words) {
			return words[at.Moves()]
		}
		return then(at, chance)
	}
}

func anyThatFits(at *model.Position, chance *game.Chance) string {
	return drawWord(fittingWords(english().accepted, at.Rows()), chance)
}

func anyWord(_ *model.Position, chance *game.Chance) string {
	return drawWord(english().likely, chance)
}

func drawWord(words []string, chance *game.Chance) string { return words[chance.IntN(len(words))] }

func fittingWords(words []string, rows []word.Row) []string {
	return slices.DeleteFunc(slices.Clone(words), func(w string) bool { return word.Strict.Check(rows, w) != nil })
}

// checkWordStory checks that the findings account for the skill.
func checkWordStory(g *playedWord) {
	var texts []string
	for _, f := range g.summary.Findings {
		texts = append(texts, f.Text)
	}
	story := strings.Join(texts, " ")
	mistakes := 0
	for i, note := range g.notes {
		points := int(math.Round(g.summary.Cost(i)))
		told := regexp.MustCompile(fmt.Sprintf(`%s( cost |\x{a0}\()%d\b`, strings.ToUpper(g.moves[i]), points))
		g.expect(points == 0 || told.MatchString(story), "the findings say where each point went", "%d for guess %d: %q", points, i+1, story)
		if note.Faulty() {
			mistakes++
		}
	}
	g.expect(mistakes == 0 || !strings.Contains(story, "was a mistake"), "only a faultless game is called so", "%q", story)
	if skill := g.summary.Skill; skill != nil {
		likeRandom := g.player == "random" || mistakes >= 4
		g.expect(*skill >= 0.15 || likeRandom, "a skill under 15 takes random play, or four mistakes", "skill %.0f with %d", 100**skill, mistakes)
	}
	last := g.notes[len(g.notes)-1]
	g.expect(!g.won() || last.Better == "", "nothing is better than a winning guess", "%s: %q", last.Better, last.Reason)
}

// wordCount matches a count of the words that were left before a guess.
var wordCount = regexp.MustCompile(`(?:^|[Oo]f |luck: )(\d+) (likely )?words|likely words from (\d+)`)

// checkWordCounts counts the likely words again for each sentence that gives their number.
func checkWordCounts(g *playedWord) {
	for i, note := range g.notes {
		left := fittingWords(english().likely, g.positions[i].Rows())
		for _, m := range wordCount.FindAllStringSubmatch(strings.ReplaceAll(note.Reason, ",", ""), -1) {
			saysLikely := m[2] != "" || m[3] != ""
			g.expect(saysLikely && m[1]+m[3] == strconv.Itoa(len(left)), "a count of words is of the likely ones, and says so", "%d: %q", len(left), note.Reason)
		}
	}
}

// fewWords is as many likely words as a review must list.
const fewWords = 10

var markedElement = regexp.MustCompile(` data-marked(="true")?[ >]`)

// checkWordEvidence checks the review's page at the first move that a finding leads to.
func checkWordEvidence(g *playedWord) {
	i := slices.IndexFunc(g.summary.Findings, func(f engine.Finding) bool { return f.Move > 0 })
	move := len(g.moves)
	if i >= 0 {
		move = g.summary.Findings[i].Move
	}
	shown, note, at := g.reviewAt(move), g.notes[move-1], g.positions[move-1]

	own := g.summary.Coach
	beside := strings.HasSuffix(strings.ReplaceAll(shown.text("word-coach"), " ", ""), strings.Join(own, ""))
	g.expect(slices.Contains(own, at.Setup().Answer) && beside, "the review shows the coach's own game", "%v", own)

	left := fittingWords(english().likely, at.Rows())
	listed := len(left) > fewWords || note.Grade == "" || shown.shows("word-left", strings.Join(left, " "))
	g.expect(listed, "the review lists the likely words when they are few", "guess %d: %v", move, left)

	ofTiles := note.Kind == "ignored" || note.Kind == "repeated" || strings.Contains(note.Reason, "marked")
	marked := markedElement.MatchString(g.tab.HTML())
	g.expect(!ofTiles || marked, "what a sentence speaks of is marked", "guess %d: %q", move, note.Reason)
}

// checkWordPuzzles checks that a puzzle takes what it asks for, and that this is what mends its mistake.
func checkWordPuzzles(g *playedWord) {
	for _, p := range g.puzzles {
		g.expect(p.task != i18n.T("word.task"), "a puzzle says what it asks", "%q", p.task)
		kind := g.notes[p.Move-1].Kind
		wantsFit := kind == "ignored" || kind == "unlikely" || strings.Contains(p.task, "fits all the clues")
		mending := fittingWords(english().likely, g.positions[p.Move-1].Rows())
		for _, try := range p.tries {
			mends := wantsFit && slices.Contains(mending, strings.ToUpper(try.move))
			g.expect(!mends || try.Right, "a puzzle takes every try that mends the mistake", "%q", try.Reason)
			g.expect(!wordCount.MatchString(try.Reason), "a try quotes no count, since none decides it", "%q", try.Reason)
		}
	}
}
