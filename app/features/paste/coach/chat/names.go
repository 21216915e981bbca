package chat

import (
	"strconv"
	"strings"

	"quartet/app/saved"
)

// A run of at least phoneDigits is taken for a phone number, and only its last shownDigits are kept.
const (
	phoneDigits = 7
	shownDigits = 3
)

// nameAndID returns a sender's name as it is stored, and the id that follows from it.
// The id is made of the masked name, so it tells no more of a phone number than that does.
// A second number with the same ending, whose id is taken, gets a count after it.
func nameAndID(written string, taken func(id string) bool) (name, id string) {
	written = strings.TrimLeft(written, "~ ") // WhatsApp's mark on a name that is not from the contacts
	masked := Mask(written)
	name = masked
	for count := 2; masked != written && taken(idOf(name)); count++ {
		name = masked + " (" + strconv.Itoa(count) + ")"
	}
	return saved.CleanName(name), idOf(name)
}

func idOf(name string) string {
	return saved.DeriveID("chat", strings.ToLower(strings.Join(strings.Fields(name), " ")))
}

// Mask returns a name with each phone number in it as its last digits, such as "•••123".
func Mask(name string) string {
	var masked strings.Builder
	for {
		start := strings.IndexAny(name, "0123456789+(")
		if start < 0 {
			return masked.String() + name
		}
		rest := strings.TrimLeftFunc(name[start:], inNumber)
		run := strings.TrimRight(name[start:len(name)-len(rest)], " ")
		masked.WriteString(name[:start] + maskRun(run))
		name = name[start+len(run):]
	}
}

// inNumber reports whether r may stand in a phone number. What can't be seen does not end one.
func inNumber(r rune) bool {
	return strings.ContainsRune("0123456789+()-‐‑‒–./ \ufffd", r) || !strconv.IsPrint(r)
}

func maskRun(run string) string {
	var digits []byte
	for _, b := range []byte(run) {
		if isDigit(b) {
			digits = append(digits, b)
		}
	}
	if len(digits) < phoneDigits {
		return run
	}
	return "•••" + string(digits[len(digits)-shownDigits:])
}
