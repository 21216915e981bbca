package chat

import (
	"strings"
	"unicode/utf8"
)

// groupMarks are what locales put between thousands. Every kind of space is a plain one by now.
const groupMarks = ",. '’٬"

// maxDigits keeps a number within an int of any width.
const maxDigits = 9

// cutNumber reads the whole number that begins a text, such as 1234, 1,234 or 1 234.
func cutNumber(text string) (n int, rest string, found bool) {
	digits := 0
	for length := leadingDigits(text); length > 0; {
		digits += length
		if digits > maxDigits {
			return 0, text[length:], false
		}
		for _, digit := range []byte(text[:length]) {
			n = 10*n + int(digit-'0')
		}
		text = text[length:]
		mark, size := utf8.DecodeRuneInString(text)
		if !strings.ContainsRune(groupMarks, mark) || leadingDigits(text[size:]) != 3 {
			break
		}
		text, length = text[size:], 3
	}
	return n, text, digits > 0
}

// numbersIn returns the whole numbers in a text. A time such as 37.689 s, which
// always has three decimals, comes as its milliseconds.
func numbersIn(text string) (numbers []int) {
	for {
		i := strings.IndexAny(text, "0123456789")
		if i < 0 {
			return numbers
		}
		n, rest, found := cutNumber(text[i:])
		if found {
			numbers = append(numbers, n)
		}
		text = rest
	}
}

func leadingDigits(text string) (n int) {
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
