package coach

import (
	"slices"
	"strings"
	"unicode"

	"quartet/app/features/paste/coach/chat"
)

// pair makes one member of each sender and the author whose links are their own.
//
// A link may have been forwarded without a mark, and a wrong pair is worse than a missing one, which the
// player can merge. So names that are alike decide first, and then who posts whose links as a habit.
func pair(senders []*chat.Sender, authors []*author) []*member {
	authorOf := map[*chat.Sender]*author{}
	paired := map[*author]bool{}
	postedBy := map[*chat.Sender]int{}
	for _, a := range authors {
		for s, links := range a.posted {
			postedBy[s] += links
		}
	}

	byName := func(s *chat.Sender, a *author) bool { return alike(s.Name, a.name) }
	byHabit := func(s *chat.Sender, a *author) bool {
		// One link is enough if the sender has no name for it to differ from.
		enough := a.posted[s] > 1 || !strings.ContainsFunc(s.Name, unicode.IsLetter)
		return enough && 2*a.posted[s] > postedBy[s] && 2*a.posted[s] > a.links()
	}
	for _, isOwn := range []func(*chat.Sender, *author) bool{byName, byHabit} {
		for _, a := range authors {
			s := a.likeliest(func(s *chat.Sender) bool { return authorOf[s] == nil && isOwn(s, a) })
			if s != nil && !paired[a] {
				authorOf[s], paired[a] = a, true
			}
		}
	}

	var members []*member
	for _, s := range senders {
		members = append(members, &member{sender: s, author: authorOf[s]})
	}
	for _, a := range authors {
		if !paired[a] {
			members = append(members, &member{author: a})
		}
	}
	return members
}

// likeliest returns the sender who has posted most of the author's links among those that fit, or nil.
func (a *author) likeliest(fits func(*chat.Sender) bool) (best *chat.Sender) {
	for s, links := range a.posted {
		if fits(s) && (best == nil || links > a.posted[best] || links == a.posted[best] && s.ID < best.ID) {
			best = s
		}
	}
	return best
}

// links returns how many of the author's links were posted with no mark of being another's.
func (a *author) links() (n int) {
	for _, links := range a.posted {
		n += links
	}
	return n
}

// alike reports whether one name is the other, or some of its words: "Ada" and "Aunt Ada", but not "Ada Lee" and "Bo Lee".
func alike(a, b string) bool {
	few, many := wordsOf(a), wordsOf(b)
	if len(few) > len(many) {
		few, many = many, few
	}
	isMissing := func(word string) bool { return !slices.Contains(many, word) }
	return a != "" && a == b || len(few) > 0 && !slices.ContainsFunc(few, isMissing)
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

// self returns the sender who seems to be the player, or nil: one who has been picked before,
// or else has the player's links, or else is alone in having their name and nobody else's links.
func (g *group) self() *member {
	tests := []func(*member) bool{
		func(m *member) bool { return slices.Contains(g.player.IDs, m.sender.ID) },
		func(m *member) bool { return m.author != nil && m.author.isPlayer },
		func(m *member) bool { return m.author == nil && strings.EqualFold(m.sender.Name, g.player.Name) },
		func(m *member) bool { return m.author == nil && alike(m.sender.Name, g.player.Name) },
	}
	for _, test := range tests {
		fitting := slices.DeleteFunc(slices.Clone(g.members), func(m *member) bool { return m.sender == nil || !test(m) })
		if len(fitting) == 1 {
			return fitting[0]
		}
	}
	return nil
}
