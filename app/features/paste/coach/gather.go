package coach

import (
	"maps"
	"slices"

	"quartet/app/day"
	"quartet/app/features/paste/coach/chat"
	"quartet/app/features/paste/model"
	"quartet/app/link"
	"quartet/app/saved"
)

// A group is a chat's results, by person.
type group struct {
	chat   chat.Chat
	player model.Player

	members    []*member
	challenges []string
	unreadable int // links
}

// A member is a sender in the chat, the author of some links, or both.
type member struct {
	sender *chat.Sender // nil if their links were only passed on by others
	author *author      // nil if no link is known to be theirs
}

// An author is whoever signs links with one id.
type author struct {
	id, name string
	isPlayer bool
	results  map[string]model.Result // of daily games, by the id of their start
	posted   map[*chat.Sender]int    // how many of the links each sender was the first to post
}

// gather reads a chat's links, and works out who is who.
func gather(c chat.Chat, player model.Player, stop func() bool) *group {
	g := &group{chat: c, player: player}
	var authors []*author
	byID := map[string]*author{}
	for _, posted := range c.Links {
		if stop() {
			break
		}
		l, ok := g.open(posted)
		if !ok || l.Player == "" {
			continue
		}
		id := l.Player
		if slices.Contains(player.IDs, id) {
			id = saved.Self
		}
		if byID[id] == nil {
			byID[id] = &author{
				id:       id,
				isPlayer: id == saved.Self,
				results:  map[string]model.Result{},
				posted:   map[*chat.Sender]int{},
			}
			authors = append(authors, byID[id])
		}
		byID[id].add(l, posted, player.Pages[posted.Path])
	}
	g.members = pair(c.Senders, authors)
	g.members = slices.DeleteFunc(g.members, func(m *member) bool { return m.wordles()+len(m.results()) == 0 })
	return g
}

// open reads a link to a game. It notes one that has the result of a challenge, or does not open.
func (g *group) open(posted chat.Link) (l link.Link, ok bool) {
	if g.player.Pages[posted.Path] == "" {
		return l, false
	}
	l, err := link.Parse(posted.Link)
	if err != nil {
		g.unreadable++
		return l, false
	}
	if posted.Daily == "" {
		if l.Claim != nil && l.Game == g.player.Pages[posted.Path] {
			g.challenges = append(g.challenges, posted.String())
		}
		return l, true
	}

	d, err := day.Parse(posted.Daily)
	switch {
	case err != nil || d < day.First || l.Claim == nil || !saved.IsName(posted.Mode):
		g.unreadable++
	case d > g.player.Today+1:
		g.chat.Future++
	default:
		return l, true
	}
	return l, false
}

func (a *author) add(l link.Link, posted chat.Link, game string) {
	if l.Sender != "" {
		a.name = chat.Mask(l.Sender)
	}
	if posted.By != nil {
		a.posted[posted.By]++
	}
	if posted.Daily == "" {
		return
	}
	// Of two links for one game, the store's own rule says which stands.
	start := saved.Start{Game: game, Mode: posted.Mode, Daily: posted.Daily}
	gameOf := func(c saved.Claim) saved.Game { return saved.Game{Reports: []saved.Report{c.Report(start, a.id)}} }
	old, has := a.results[start.ID()]
	if !has || saved.MergeGames(gameOf(old.Claim), gameOf(*l.Claim)).Reports[0] != old.Report(start, a.id) {
		a.results[start.ID()] = model.Result{Game: game, Mode: start.Mode, Daily: start.Daily, Claim: *l.Claim, Linked: true}
	}
}

func (m *member) wordles() int {
	if m.sender == nil {
		return 0
	}
	return len(m.sender.Wordle)
}

// results returns the member's results at Quartet's daily games. A link's stands over a text's.
func (m *member) results() []model.Result {
	all := map[string]model.Result{}
	if m.sender != nil {
		for id, r := range m.sender.Shared {
			all[id] = model.Result{Game: r.Game, Mode: r.Mode, Daily: r.Daily, Claim: r.Claim}
		}
	}
	if m.author != nil {
		maps.Copy(all, m.author.results)
	}
	var results []model.Result
	for _, id := range slices.Sorted(maps.Keys(all)) {
		results = append(results, all[id])
	}
	return results
}

// count returns how many results the chat has.
func (g *group) count() int {
	n := len(g.challenges)
	for _, m := range g.members {
		n += m.wordles() + len(m.results())
	}
	return n
}

// hasTexts reports whether a sender has a result that no link carries.
func (g *group) hasTexts() bool {
	return slices.ContainsFunc(g.chat.Senders, func(s *chat.Sender) bool { return len(s.Wordle)+len(s.Shared) > 0 })
}
