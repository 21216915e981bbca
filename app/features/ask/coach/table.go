package coach

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"quartet/app/i18n"
)

var (
	// rowEnd also parts the rows of nested brackets.
	rowEnd = regexp.MustCompile(`\r\n|[\n\r\x{2028}]|\]\s*,\s*\[`)
	// border is a line that is only drawn, such as "+---+---+" or the one under a Markdown table's head.
	border = regexp.MustCompile("^[\\s+|:=─-╿-]*(?:[+=─━═]|[|:]\\s*--)[\\s+|:=─-╿-]*$|^\\s*```")
)

// Plain returns a text without what can't be seen, and with ordinary spaces, digits and dashes.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Me), r == '\x1a':
			return -1
		case unicode.Is(unicode.Zs, r):
			return ' '
		case unicode.Is(unicode.Pd, r), r == '−':
			return '-'
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		case strings.ContainsRune("│┃║", r):
			return '|'
		}
		return r
	}, text)
}

// Lines returns the lines of a plain text, without those that are blank or borders.
// In a text of one line, slashes part them.
func Lines(text string) []string {
	lines := slices.DeleteFunc(rowEnd.Split(text, -1), func(line string) bool {
		return strings.Trim(line, ` []"'`) == "" || border.MatchString(line)
	})
	if len(lines) == 1 {
		return strings.Split(lines[0], "/")
	}
	return lines
}

// Cells returns the cells of a line. Where tabs, bars, semicolons or commas part them, some may be "".
func Cells(line string) []string {
	line = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`[]"'“”‘’`, r) {
			return -1
		}
		return r
	}, line)
	line = strings.Trim(line, " ")
	if strings.HasPrefix(line, "|") {
		line = strings.TrimSuffix(line[1:], "|")
	}
	for _, separator := range []string{"|", ";", ",", "\t"} {
		cells := strings.Split(line, separator)
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if len(cells) > 1 && !strings.ContainsAny(strings.Join(cells, ""), " \t") {
			return cells
		}
	}
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune("|;,\t ", r) })
}

// CheckWidths returns an error that names the first row which is not as long as most are.
func CheckWidths(rows []string) error {
	counts, usual := map[int]int{}, 0
	for _, row := range rows {
		counts[len(row)]++
		if counts[len(row)] > counts[usual] {
			usual = len(row)
		}
	}
	for i, row := range rows {
		if len(row) != usual {
			return Unreadable(i18n.T("ask.ragged", "row", i+1, "length", len(row), "usual", usual))
		}
	}
	return nil
}

// Quoted returns a cell as a sentence can hold it, however long it is.
func Quoted(cell string) string {
	const most = 16
	if letters := []rune(cell); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return cell
}
