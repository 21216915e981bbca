package mines

import (
	"strconv"

	"quartet/app/i18n"
	"quartet/app/ui"
)

// A face is what a cell shows, and what screen readers call it if not by its text.
type face struct {
	class, text, icon, label string
}

func classicFace(mark byte) face {
	switch mark {
	case '.':
		return face{class: "shut", label: i18n.T("mines.cell.covered")}
	case 'F':
		return face{class: "shut flag", icon: "flag", label: i18n.T("mines.cell.flag")}
	case foundMark:
		return face{class: "shut flag found", icon: "flag", label: i18n.T("mines.cell.flag")}
	case questionMark:
		return face{class: "shut question", text: "?", label: i18n.T("mines.cell.question")}
	case wrongFlagMark:
		return face{class: "wrong", icon: "wrong-flag", label: i18n.T("mines.cell.wrongFlag")}
	case '*':
		return face{class: "mine", icon: "mine", label: i18n.T("mines.cell.mine")}
	case fatalMark:
		return face{class: "mine fatal", icon: "mine", label: i18n.T("mines.cell.fatal")}
	case '0':
		return face{class: "clue", label: i18n.T("mines.cell.empty")}
	}
	return face{class: "clue n" + string(mark), text: string(mark)}
}

func campoFace(mark byte, number string) face {
	switch mark {
	case 'o':
		return face{class: "safe", text: number, label: i18n.T("mines.campo.safe", "number", number)}
	case '*':
		return face{class: "mine", text: number, icon: "mine", label: i18n.T("mines.campo.bomb", "number", number)}
	case fatalMark:
		return face{class: "mine fatal", text: number, icon: "mine", label: i18n.T("mines.campo.fatal", "number", number)}
	}
	return face{class: "shut", text: number}
}

// heat shows the chance of a mine, in one of six shades.
func (f *face) heat(percent int) {
	shade := 0
	for _, least := range []int{1, 15, 30, 50, 100} {
		if percent >= least {
			shade++
		}
	}
	f.class += " heat h" + strconv.Itoa(shade)
	if f.icon == "" {
		f.text = strconv.Itoa(percent)
	}
	f.label = i18n.T("mines.cell.risk", "cell", f.label, "percent", percent)
}

func (f *face) tag(set tags) {
	for _, t := range []struct {
		tag        tags
		class, key string
	}{
		{pressedTag, "pressed", ""},
		{startTag, "start", "mines.cell.start"},
		{playedTag, "played", "mines.cell.played"},
		{advisedTag, "advised", "mines.cell.advised"},
		{proofTag, "proof", "mines.cell.proof"},
		{thenTag, "proof then", "mines.cell.proof"},
		{knownTag, "known", "mines.cell.known"},
		{provenTag, "proven", "mines.cell.proven"},
		{safeTag, "cleared", "mines.cell.cleared"},
		{eitherTag, "either", "mines.cell.either"},
		{unprovedTag, "unproved", "mines.cell.unproved"},
		{countedTag, "counted", "mines.cell.counted"},
		{wastedTag, "wasted", "mines.cell.wasted"},
	} {
		if set&^roleTags&t.tag == 0 && set&roleTags != t.tag {
			continue
		}
		f.class += " " + t.class
		if t.key != "" {
			f.label = i18n.T(t.key, "cell", f.name())
		}
	}
	// A mine of the proof is drawn as one, unless that would hide the risk of the move.
	if role := set & roleTags; (role == knownTag || role == provenTag) && f.icon == "" && (set&playedTag == 0 || f.text == "") {
		f.text, f.icon = "", "mine"
	}
}

func (f face) name() string {
	if f.label == "" {
		return f.text
	}
	return f.label
}

func (f face) cell() ui.Cell {
	cell := ui.Cell{Class: f.class, Label: f.label, Content: f.text}
	if f.icon != "" {
		cell.Content += ui.IconHTML(f.icon)
	}
	return cell
}
