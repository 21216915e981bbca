package chat

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Bounds on the parts of a header, in bytes. They keep a sentence from passing for one.
const (
	maxStamp = 80
	maxName  = 120
)

// cutHeader returns the sender that a line names with a time, and what follows of the message.
// before has the lines that lead up to it.
func cutHeader(line string, before []string) (sender, rest string, found bool) {
	sender, rest, found = cutStampFirst(line)
	if found {
		return sender, rest, true
	}
	sender, found = telegramName(line)
	if !found {
		sender, found = discordName(line, before)
	}
	return sender, "", found
}

// cutStampFirst reads WhatsApp's headers, which other apps have taken up:
//
//	04/11/2024, 08:15 - Ada: text
//	[04/11/2024, 08:15:02] Ada: text
//	04.11.24 08:15:02: Ada: text
func cutStampFirst(line string) (sender, rest string, found bool) {
	rest, found = cutStamp(line)
	if !found {
		return "", "", false
	}
	sender, rest, named := strings.Cut(rest+" ", ": ")
	if !named || len(sender) > maxName {
		return "", "", true // a notice of the app's own
	}
	return strings.TrimSpace(sender), strings.TrimSpace(rest), true
}

func cutStamp(line string) (rest string, found bool) {
	head := line[:min(len(line), maxStamp)]
	if strings.HasPrefix(head, "[") {
		stamp, _, closed := strings.Cut(head, "]")
		if !closed || !isStamp(stamp, 2) {
			return "", false
		}
		return strings.TrimLeft(line[len(stamp)+1:], " -"), true
	}
	if head == "" || !isDigit(head[0]) {
		return "", false
	}
	end, length := len(head), 0
	for _, separator := range []string{" - ", " – ", ": "} {
		if i := strings.Index(head, separator); i >= 0 && i < end {
			end, length = i, len(separator)
		}
	}
	if length == 0 || !isStamp(head[:end], 4) {
		return "", false
	}
	// An old form has nothing but a space between the time and the name.
	timeEnd := strings.LastIndexAny(head[:end], "0123456789") + 1
	after := strings.ToLower(strings.Trim(head[timeEnd:end], " ."))
	if head[end] == ':' && !slices.Contains([]string{"", "am", "pm", "a.m", "p.m"}, after) {
		return line[timeEnd:], true
	}
	return line[end+length:], true
}

// telegramName reads "Ada, [04.11.2024 08:15]".
func telegramName(line string) (name string, found bool) {
	line, closed := strings.CutSuffix(strings.TrimSuffix(line, ":"), "]")
	if !closed {
		return "", false
	}
	i := strings.LastIndex(line, ", [")
	if i <= 0 || i > maxName || !isStamp(line[i:], 3) {
		return "", false
	}
	return line[:i], true
}

// discordName reads "Ada — Today at 08:15". After a badge, the name stands on an earlier line.
func discordName(line string, before []string) (name string, found bool) {
	i := strings.LastIndex(line, "— ")
	if i < 0 || i > maxName || !isDiscordStamp(line[i+len("— "):]) {
		return "", false
	}
	name = line[:i]
	for _, earlier := range slices.Backward(before) {
		if name != "" && !slices.Contains([]string{"APP", "BOT", "OP"}, name) {
			break
		}
		name = earlier
	}
	name, _, _ = strings.Cut(name, "Role icon")
	name, _, _ = strings.Cut(name, " [") // a server's tag
	return strings.TrimSpace(name), len(name) <= maxName && !mentionsResult(name)
}

// dayWords begin "today" and "yesterday" in those of Discord's languages that have Latin letters.
var dayWords = strings.Split("today,yesterday,aujourd,hier,heute,gestern,hoy,ayer,oggi,ieri,hoje,ontem,vandaag,gisteren,"+
	"idag,igår,i dag,i går,í dag,í gær,tänään,eilen,dziś,dzisiaj,wczoraj,dnes,včera,ma ,tegnap,azi,astăzi,danas,jučer,"+
	"šiandien,vakar,bugün,dün,hôm ,hari ini,kemarin", ",")

// isDiscordStamp tells a time, a date or both from the end of a sentence such as "see you at 8:15".
func isDiscordStamp(text string) bool {
	if len(text) > maxStamp {
		return false
	}
	numbers, words := countParts(text)
	if numbers == 3 && words == 0 {
		return true
	}
	first, _ := utf8.DecodeRuneInString(text)
	lower := strings.ToLower(text)
	namesDay := slices.ContainsFunc(dayWords, func(word string) bool { return strings.HasPrefix(lower, word) })
	return isStamp(text, 2) && (namesDay || !unicode.Is(unicode.Latin, first))
}

// cutBareName reads the headers of a copy that has no times: "Ada:" on a line
// of its own, as Telegram's apps for phones write it, or just before a result.
func cutBareName(line string) (sender, rest string, found bool) {
	sender, rest, found = strings.Cut(line+" ", ": ")
	rest = strings.TrimSpace(rest)
	if !found || len(sender) > maxName || len(strings.Fields(sender)) > maxStampWords || mentionsResult(sender) {
		return "", "", false
	}
	isResult := strings.HasPrefix(rest, "Wordle") || strings.HasPrefix(rest, "Quartet")
	return strings.TrimPrefix(sender, "> "), rest, rest == "" || isResult
}

// maxStampWords is how many words a locale may put round a date and a time, as in "4 de nov. de 2024, 8:15 p. m.".
const maxStampWords = 6

// isStamp reports whether text is a time of day, perhaps with a date, in at least so many numbers.
func isStamp(text string, leastNumbers int) bool {
	if len(text) > maxStamp || !hasTime(text) {
		return false
	}
	numbers, words := countParts(text)
	return numbers >= leastNumbers && words <= maxStampWords
}

// hasTime looks for the likes of 8:15, 8.15 and 8 h 15.
func hasTime(text string) bool {
	for i := 1; i < len(text); i++ {
		if !isDigit(text[i-1]) || isDigit(text[i]) {
			continue
		}
		for _, separator := range []string{":", ".", "h", " h "} {
			minutes, found := strings.CutPrefix(text[i:], separator)
			if found && leadingDigits(minutes) == 2 {
				return true
			}
		}
	}
	return false
}

// countParts counts the runs of digits and the runs of letters in a text.
func countParts(text string) (numbers, words int) {
	inNumber, inWord := false, false
	for _, r := range text {
		digit, letter := '0' <= r && r <= '9', unicode.IsLetter(r) || r >= utf8.RuneSelf && unicode.IsMark(r)
		if digit && !inNumber {
			numbers++
		}
		if letter && !inWord {
			words++
		}
		inNumber, inWord = digit, letter
	}
	return numbers, words
}
