package challenge

import (
	"strings"

	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/rules/game"
)

// badgeName is the length of the longest name that has room under the page's heading.
const badgeName = 10

// Badge says in a few words whose a game is, and what there is to beat. score writes a result.
func Badge(g saved.Result, friend saved.Friend, score func(saved.Result) string) string {
	name := NameOf(friend.Name)
	if letters := []rune(name); len(letters) > badgeName {
		name = strings.TrimSpace(string(letters[:badgeName-1])) + "…"
	}
	switch {
	case friend.Rematch:
		return i18n.T("challenge.rematch")
	case friend.Theirs:
		return i18n.T("challenge.badge.game", "name", name)
	case friend.Claim != nil && !g.Over:
		return i18n.T("challenge.badge.claim", "name", name, "score", score(friend.Claim.Result(g)))
	}
	return i18n.T("challenge.badge.challenge", "name", name)
}

// Caption returns what stands under the board. Until the player has moved in a friend's game, it says whose that is.
// own is the game's own caption, and score writes a result.
func Caption(g saved.Result, friend saved.Friend, own string, score func(saved.Result) string) string {
	name := NameOf(friend.Name)
	switch {
	case friend.Theirs && g.Over:
		return i18n.T("challenge.theirs."+string(g.Status), "name", name)
	case friend.Theirs:
		return i18n.T("challenge.theirs."+string(game.Playing), "name", name)
	case g.Purpose != saved.Challenge || g.Played > 0:
		return own
	case friend.Rematch:
		return i18n.T("challenge.rematchAbout")
	case friend.Claim == nil:
		return i18n.T("challenge.sent", "name", name) + " " + own
	case friend.Claim.Assisted:
		return i18n.T("challenge.toBeatAssisted", "name", name, "score", score(friend.Claim.Result(g)))
	}
	return i18n.T("challenge.toBeat", "name", name, "score", score(friend.Claim.Result(g)))
}

// ReviewNote returns the sentence that says whom the coach speaks to in the review of a friend's game.
func ReviewNote(friend saved.Friend) string {
	return i18n.T("challenge.review", "name", NameOf(friend.Name))
}
