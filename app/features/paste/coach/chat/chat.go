// Package chat finds the results of daily games in a group's chat, as WhatsApp,
// Telegram and Discord export or copy it in any locale. It gives names and
// results, and nothing else that was said.
//
// It reads no date of the chat's own: a result names its day.
package chat

import (
	"strings"

	"quartet/app/address"
	"quartet/app/day"
)

// A Chat is what has been found in a text.
type Chat struct {
	Senders  []*Sender // of a result or a link, in the order of their first
	Links    []Link    // those with a fragment of Quartet's form, each once
	Nameless int       // results that stand before any sender's name
	Future   int       // results of a day that has not begun
}

// A Sender is one member of the chat.
type Sender struct {
	ID   string // follows from Name alone
	Name string // with any phone number masked

	Wordle map[day.Day]Wordle
	// Shared has the daily results of Quartet's whose links carry none, by the id of their start.
	Shared map[string]Shared
}

// A Link is an address where it first stands in the chat.
type Link struct {
	address.Address
	By *Sender // nil if it is only quoted or forwarded, or has no sender
}

// Read finds the results in a text, of no day later than last. It asks stop now
// and then, and returns what it has once that is true.
func Read(text string, last day.Day, stop func() bool) Chat {
	r := reader{
		last:        last,
		byName:      map[string]*Sender{},
		byID:        map[string]*Sender{},
		linkAt:      map[address.Address]int{},
		firstPoster: map[posting]*Sender{},
	}
	for m := range messages(text, stop) {
		r.readMessage(m)
	}
	return r.Chat
}

type reader struct {
	Chat

	last        day.Day
	byName      map[string]*Sender // as the chat writes it
	byID        map[string]*Sender
	linkAt      map[address.Address]int // the index in Links
	firstPoster map[posting]*Sender
}

func (r *reader) readMessage(m message) {
	headline := -1 // the index of the last line that may begin a share text of Quartet's
	for i, line := range m.lines {
		own := !m.passedOn && !isQuote(line)
		if own {
			r.readWordle(m.sender, m.lines[i:])
		}
		if isHeadline(line) {
			headline = i
		}
		for _, url := range URLs(line) {
			_, to := SplitURL(url)
			switch {
			case HasData(to):
				r.addLink(to, m.sender, own)
			case own && headline >= 0:
				r.readShared(m.sender, m.lines[headline:i+1], to)
			}
			headline = -1
		}
	}
}

// isQuote reports whether a line repeats another's words: after a mark, or as Discord shows what a reply is to.
func isQuote(line string) bool {
	return strings.HasPrefix(line, ">") || strings.HasPrefix(line, "@") && mentionsResult(line) && hasSquares(line)
}

// sender returns the sender of a name as the chat writes it. Names that differ only in case are one.
func (r *reader) sender(written string) *Sender {
	if s := r.byName[written]; s != nil {
		return s
	}
	name, id := nameAndID(written, func(id string) bool { return r.byID[id] != nil })
	if r.byID[id] == nil {
		r.byID[id] = &Sender{ID: id, Name: name, Wordle: map[day.Day]Wordle{}, Shared: map[string]Shared{}}
		r.Senders = append(r.Senders, r.byID[id])
	}
	r.byName[written] = r.byID[id]
	return r.byID[id]
}

func (r *reader) addLink(to address.Address, sender string, own bool) {
	i, seen := r.linkAt[to]
	if !seen {
		i = len(r.Links)
		r.linkAt[to] = i
		r.Links = append(r.Links, Link{Address: to})
	}
	if own && sender != "" && !seen {
		r.Links[i].By = r.sender(sender)
	}
}
