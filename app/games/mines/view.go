package mines

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/noguess"
	"quartet/rules/mines/odds"
)

// view draws the game and puts it into words. Players count rows and columns from 1.
type view struct {
	review *reviewChoices
}

func (view) Page(props stage.Props) app.UI { return &page{Props: props} }

func (view) Caption(at referee.Position, desk referee.Desk) string {
	switch p := at.(position); {
	case p.campo() && p.over():
		return i18n.T("mines.campo.end."+string(p.Status()), "count", p.Score())
	case p.Status() == game.Won:
		return i18n.T("mines.won", "time", i18n.Seconds(desk.Millis))
	case p.Status() == game.Lost:
		return i18n.T("mines.lost")
	case p.markedStart() != nil:
		return i18n.T("mines.begin.marked")
	case p.Moves() > 0:
		return ""
	case p.campo():
		return i18n.T("mines.begin.campo")
	case p.setup.Opened:
		return i18n.T("mines.begin.opened")
	case p.laid():
		return i18n.T("mines.begin.given")
	case p.setup.NoGuess:
		return i18n.T("mines.begin.noGuess")
	}
	return i18n.T("mines.begin.ordinary")
}

// Narrate says what the cell now shows, and how many opened with it.
func (view) Narrate(before referee.Position, text string, after referee.Position) string {
	p, move := after.(position), parsed(text)
	square, opened := p.square(move.Cell), p.Score()-before.(position).Score()
	key := "mines.said.clue"
	switch {
	case p.campo() && p.loss != nil:
		key = "mines.said.bomb"
	case p.campo():
		key = "mines.said.safe"
	case square.Flagged:
		key = "mines.said.flag"
	case move.Action == mines.Flag:
		key = "mines.said.unflag"
	case move.Action == mines.Chord:
		key = "mines.said.chord"
	case p.loss != nil:
		key = "mines.said.mine"
	case square.Clue == 0:
		key = "mines.said.flood"
	}
	return i18n.T(key, "cell", p.cellName(move.Cell), "count", opened, "clue", square.Clue, "score", p.Score(), "left", p.minesLeft())
}

func (p position) cellName(c mines.Cell) string {
	if p.campo() {
		return i18n.T("mines.number", "number", p.index(c)+1)
	}
	return i18n.T("mines.place", "row", c.Row+1, "column", c.Column+1)
}

func (view) Explain(err error) string {
	if wrong, ok := errors.AsType[*mines.RangeError](err); ok {
		switch wrong.Name {
		case "width", "height", "mines":
			return i18n.T("mines.range."+wrong.Name, "min", wrong.Min, "max", wrong.Max)
		}
	}
	switch {
	case errors.Is(err, noguess.ErrImpossible):
		return i18n.T("mines.noGuess.impossible")
	case errors.Is(err, noguess.ErrNotFound):
		return i18n.T("mines.noGuess.notFound")
	case errors.Is(err, odds.ErrTooHard):
		return i18n.T("mines.tooHard")
	}
	return ""
}

func (view) MoveName(text string) string {
	move, err := mines.ParseMove(text)
	if err != nil {
		return text
	}
	return i18n.T("mines.move."+string(move.Action), "row", move.Row+1, "column", move.Column+1)
}

// ModeName undoes [modeOf], and leaves any other text as it is.
func (view) ModeName(mode string) string {
	kind, rest, _ := strings.Cut(mode, "-")
	rest, noGuess := strings.CutSuffix(rest, "-ng")
	s, sized := parseSize(rest)
	switch level := number(rest); {
	case kind == string(mines.Campo) && level >= 1 && level <= len(levels):
		return i18n.T("mines.name.campo", "board", levels[level-1].levelName())
	case !sized:
		return mode
	case kind == string(mines.Campo):
		return i18n.T("mines.name.campo", "board", s.name())
	case noGuess:
		return i18n.T("mines.name.noGuess", "board", s.name())
	}
	return s.name()
}

func (s size) name() string {
	key := "mines.name.size"
	switch s {
	case beginner:
		key = "mines.name.beginner"
	case intermediate:
		key = "mines.name.intermediate"
	case expert:
		key = "mines.name.expert"
	}
	return i18n.T(key, "width", s.width, "height", s.height, "count", s.mines)
}

func (s size) levelName() string {
	return i18n.T("mines.name.level", "level", s.level(), "width", s.width, "height", s.height)
}

func (view) Measure(mode string) stage.Measure {
	if strings.HasPrefix(mode, string(mines.Campo)) {
		return stage.HighScore
	}
	return stage.LowTime
}

// Brag shows how far the player came, and nothing of where the mines lie.
func (view) Brag(at referee.Position, desk referee.Desk) (squares, sentence string) {
	const length = 10
	p := at.(position)
	done := length * p.Score() / p.safeCells()
	squares = strings.Repeat("🟦", done)
	if done < length {
		squares += "🟥" + strings.Repeat("⬜", length-done-1)
	}
	sentence = i18n.T("mines.brag.opened", "score", p.Score(), "total", p.safeCells())
	if p.Status() == game.Won && !p.campo() {
		_, total := p.ThreeBV()
		sentence = i18n.T("mines.brag.cleared", "time", i18n.Seconds(desk.Millis), "work", total)
	}
	return squares + "\n" + sentence, sentence
}
