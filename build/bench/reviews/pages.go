package main

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"quartet/app/engine"
	"quartet/app/session"
)

func (g *played[P, D]) checkSheet() {
	if findings := g.summary.Findings; len(findings) > 0 {
		g.expect(g.sheet == spaced(findings[0].Text), "the result sheet has the review's first sentence", "%q", g.sheet)
	}
}

// reviewAt opens the review at the move with a number.
func (g *played[P, D]) reviewAt(move int) page {
	return open(g.tab, g.review+"&show="+strconv.Itoa(move))
}

// checkReview checks the review's page as it opens.
func (g *played[P, D]) checkReview() {
	opened := open(g.tab, g.review)
	if skill := g.summary.Skill; skill != nil {
		score := fmt.Sprint("Skill ", math.Round(100**skill))
		g.expect(opened.shows("main", score), "the review shows the skill", "it lacks %q", score)
	}

	findings := g.summary.Findings
	first := slices.IndexFunc(findings, func(f engine.Finding) bool { return f.Move > 0 })
	if first < 0 {
		return
	}
	move := findings[first].Move
	atMove := opened.text("verdict") == g.reviewAt(move).text("verdict")
	g.expect(atMove, "the review opens on the move that decided the game", "not on move %d", move)
	for _, f := range findings[:first+1] {
		g.expect(opened.shows("main", f.Text), "the review opens with how it went, and what decided that", "it lacks %q", f.Text)
	}
}

// checkStatistics checks the commonest mistake of a device's games against their reviews.
func checkStatistics[P session.Position[P], D any](games []*played[P, D]) {
	counts := map[string]int{}
	rated := 0
	for _, g := range games {
		if g.summary.Skill == nil || g.attempt.Assisted {
			continue
		}
		rated++
		for _, note := range g.notes {
			if note.Faulty() && note.Kind != "" {
				counts[note.Kind]++
			}
		}
	}
	most := slices.Max(append(slices.Collect(maps.Values(counts)), 0))
	if rated < 3 || most < 2 {
		return // Statistics names none
	}
	last := games[len(games)-1]
	habit := open(last.tab, "/stats?game="+last.attempt.Game).text("habit")
	want := fmt.Sprintf(" %d times in your last %d games", most, rated)
	last.expect(strings.HasSuffix(strings.ReplaceAll(habit, ",", ""), want), "Statistics counts the reviews' mistakes", "%q, but the reviews have%s", habit, want)
	last.checkSentence(habit)
}
