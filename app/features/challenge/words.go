package challenge

import (
	"cmp"
	"strings"

	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/rules/game"
)

// badgeName is the length of the longest name that has room under the page's heading.
const badgeName = 10

// NameOf returns what to call a friend at the start of a sentence.
func NameOf(name string) string { return cmp.Or(name, i18n.T("challenge.friend")) }

// Badge says in a few words whose a game is, and what there is to beat. rival may be nil, and score writes a result.
func Badge(g saved.Result, friend saved.Friend, rival *Entry, score func(saved.Result) string) string {
	toBeat := rival != nil && !g.Over && !friend.PlayedAll
	name := NameOf(friend.Name)
	if toBeat {
		name = rival.label()
	}
	if letters := []rune(name); len(letters) > badgeName {
		name = strings.TrimSpace(string(letters[:badgeName-1])) + "…"
	}
	switch {
	case toBeat:
		return i18n.T("challenge.badge.claim", "name", name, "score", score(rival.Result))
	case friend.Rematch:
		return i18n.T("challenge.rematch")
	case friend.PlayedAll:
		return i18n.T("challenge.badge.game", "name", name)
	}
	return i18n.T("challenge.badge.challenge", "name", name)
}

// Caption returns what stands under the board, or "" for the game's own caption. Until the player
// has moved in a friend's game, it says whose that is. own is the game's caption, and score writes a result.
func (c Comparison) Caption(own string, score func(saved.Result) string) string {
	a, rival := c.attempt, c.Rival()
	friend, name := a.Friend(), NameOf(a.Sender)
	switch {
	case c.IsSet && a.Assisted && a.Purpose == saved.Challenge:
		return i18n.T("challenge.theirs.helped", "name", name)
	case friend.PlayedAll && a.Over:
		return i18n.T("challenge.theirs."+string(a.Status), "name", name)
	case friend.PlayedAll:
		return i18n.T("challenge.theirs."+string(game.Playing), "name", name)
	case a.Played > 0:
		return ""
	case c.IsSet:
		return i18n.T("challenge.set")
	case c.find(saved.Self) != nil && a.Purpose == saved.Practice:
		return i18n.T("challenge.elsewhere", "scores", c.Scores(score, i18n.T("challenge.you")))
	case rival != nil && rival.Assisted:
		return i18n.T("challenge.toBeatAssisted", "name", rival.label(), "score", score(rival.Result))
	case rival != nil:
		return i18n.T("challenge.toBeat", "name", rival.label(), "score", score(rival.Result))
	case friend.Rematch:
		return i18n.T("challenge.rematchAbout")
	case a.Purpose == saved.Challenge:
		return i18n.T("challenge.sent", "name", name) + " " + own
	}
	return ""
}

// ReviewNote returns the sentence that says whom the coach speaks to in the review of a friend's game.
func ReviewNote(friend saved.Friend) string {
	return i18n.T("challenge.review", "name", NameOf(friend.Name))
}
