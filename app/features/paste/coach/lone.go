package coach

import (
	"strings"

	"quartet/app/address"
	"quartet/app/features/paste/coach/chat"
	"quartet/app/features/paste/model"
	"quartet/app/limit"
)

// maxLone is the longest text that is taken for a link with some words round it, in bytes.
const maxLone = 2 * limit.MaxLink

// loneLink returns the one link to a page of Quartet's that a text has, however often. Another site's
// link counts if its path is one of Quartet's, since a friend may play on another copy of it.
func loneLink(text string, player model.Player) (lone address.Address, found bool) {
	if len(text) > maxLone {
		return lone, false
	}
	_, ownHost, _ := strings.Cut(player.Origin, "://")
	for _, url := range urlsIn(text) {
		host, to := chat.SplitURL(url)
		game, isPage := player.Pages[to.Path]
		isOurs := strings.EqualFold(host, ownHost) || game != "" || chat.HasData(to) || to.Path != "/" && to.Link != ""
		if !isPage || !isOurs {
			continue
		}
		if found && to != lone {
			return lone, false
		}
		lone, found = to, true
	}
	return lone, found
}

// urlsIn also takes a text that is nothing but a link without its scheme, or one whose data a mail has broken into lines.
func urlsIn(text string) []string {
	text = strings.Trim(text, " \t\r\n\ufeff")
	pieces := strings.Fields(text)
	urls := chat.URLs(text)
	if len(pieces) == 1 && len(urls) == 0 {
		return pieces
	}
	if len(urls) == 1 && strings.Contains(pieces[0], "://") && strings.Contains(pieces[0], "#") && isWrapped(pieces) {
		return chat.URLs(strings.Join(pieces, ""))
	}
	return urls
}

// isWrapped reports whether pieces are the lines of one long word: all but the last are too long to be words themselves.
func isWrapped(pieces []string) bool {
	const shortestLine = 40
	for _, piece := range pieces[:len(pieces)-1] {
		if len(piece) < shortestLine {
			return false
		}
	}
	return true
}
