package chat

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A message is what one member sent at one time.
type message struct {
	sender   string   // as the chat writes it; "" for the app's own notices, and before the first name
	passedOn bool     // it is forwarded, or is a copy of another message with its header
	lines    []string // in plain form, without the blank ones
}

// linesPerStop is how many lines are read between two questions whether to stop.
const linesPerStop = 4096

// messages splits a text at its headers. Each message's lines are good only until the next.
func messages(text string, stop func() bool) iter.Seq[message] {
	return func(yield func(message) bool) {
		var m message
		stamped := false // a header with a time has been seen
		count := 0
		for line := range plainLines(text) {
			count++
			if count%linesPerStop == 0 && stop() {
				return
			}
			sender, rest, found := cutHeader(line, m.lines)
			stamped = stamped || found
			if !stamped {
				sender, rest, found = cutBareName(line)
			}
			if found {
				if !yield(m) {
					return
				}
				_, _, isCopy := cutStampFirst(rest)
				m = message{sender: sender, passedOn: isCopy, lines: m.lines[:0]}
				line = rest
			}
			m.add(line)
		}
		yield(m)
	}
}

func (m *message) add(line string) {
	if line == "" {
		return
	}
	if len(m.lines) == 0 && isForwardMark(line) {
		m.passedOn = true
	}
	m.lines = append(m.lines, line)
}

// forwardWords begin the mark of a forwarded message. Telegram marks a reply in the same way with other words.
var forwardWords = strings.Fields(`forward áframs vidarebef videres välitet inoltrat transféré weitergeleitet
	doorgestuurd reenvia encaminha przekazan přeposl továbbít iletil diteruskan пересла переслан إعادة הועבר 转发 轉發 転送 전달`)

// isForwardMark reports whether a line begins like "[Forwarded from Ada]".
func isForwardMark(line string) bool {
	mark, _, closed := strings.Cut(line, "]")
	if !closed || line[0] != '[' {
		return false
	}
	mark = strings.ToLower(mark)
	for _, word := range forwardWords {
		if strings.Contains(mark, word) {
			return true
		}
	}
	return false
}

// plainLines gives each line that is not blank, trimmed and in plain form.
func plainLines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for ended := range strings.Lines(text) {
			for line := range strings.SplitSeq(strings.Map(plain, ended), "\r") {
				line = strings.TrimSpace(line)
				if line != "" && !yield(line) {
					return
				}
			}
		}
	}
}

// plain is for [strings.Map]. It drops direction marks, and gives one form to
// all spaces, digits and line separators. The joiners stay, since names need them.
func plain(r rune) rune {
	switch {
	case r == '\t':
		return ' '
	case r < utf8.RuneSelf, r >= 0x1F000, r == '⬛', r == '⬜', r == '\u200c', r == '\u200d':
		return r
	case '\u00c0' <= r && r < '\u0600': // letters, from Latin to Hebrew
		return r
	case r == '\u2028', r == '\u2029', r == '\u0085':
		return '\r'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.IsDigit(r):
		zero := r
		for unicode.IsDigit(zero - 1) { // Unicode has each script's digits in a row
			zero--
		}
		return '0' + (r-zero)%10
	}
	return r
}
