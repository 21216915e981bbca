package mines

import (
	"errors"
	"strings"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/noguess"
)

func caption(p *model.Position, millis int) string {
	switch {
	case p.Campo() && p.Over():
		return i18n.T("mines.campo.end."+string(p.Status()), "count", p.Score())
	case p.Status() == game.Won:
		return i18n.T("mines.won", "time", i18n.Seconds(millis))
	case p.Status() == game.Lost:
		return lossCaption(p)
	case p.MarkedStart() != nil:
		return i18n.T("mines.begin.marked")
	case p.Moves() > 0:
		return ""
	case p.Campo():
		return i18n.T("mines.begin.campo")
	case p.Board.Opened:
		return i18n.T("mines.begin.opened")
	case p.Laid():
		return i18n.T("mines.begin.given")
	case p.Board.NoGuess:
		return i18n.T("mines.begin.noGuess")
	}
	return i18n.T("mines.begin.ordinary")
}

// lossCaption tells how far the player came.
func lossCaption(end *model.Position) string {
	const near = 75
	cleared := 100 * end.Score() / end.SafeCells()
	share := i18n.Percent(float64(cleared)/100, 0)
	switch {
	case end.LostAtOnce() || cleared == 0:
		return i18n.T("mines.lost.early")
	case cleared >= near:
		return i18n.T("mines.lost.near", "share", share)
	}
	return i18n.T("mines.lost.midway", "share", share)
}

// narrate says what the cell now shows, and how many opened with it.
func narrate(before *model.Position, text string, p *model.Position) string {
	move := model.Parsed(text)
	square, opened := p.Square(move.Cell), p.Score()-before.Score()
	key := "mines.said.clue"
	switch {
	case p.Campo() && p.Loss != nil:
		key = "mines.said.bomb"
	case p.Campo():
		key = "mines.said.safe"
	case square.Flagged:
		key = "mines.said.flag"
	case move.Action == mines.Flag:
		key = "mines.said.unflag"
	case move.Action == mines.Chord:
		key = "mines.said.chord"
	case p.Loss != nil:
		key = "mines.said.mine"
	case square.Clue == 0:
		key = "mines.said.flood"
	}
	cell := model.CellName(move.Cell, p.Board.Width, p.Campo())
	return i18n.T(key, "cell", cell, "count", opened, "clue", square.Clue, "score", p.Score(), "left", p.MinesLeft())
}

func explain(err error) string {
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
	}
	return ""
}

func moveName(text string) string {
	move, err := mines.ParseMove(text)
	if err != nil {
		return text
	}
	return i18n.T("mines.move."+string(move.Action), "row", move.Row+1, "column", move.Column+1)
}

// modeName reads a mode such as "campo-1" or "classic-30x16-99-ng", and leaves any other text as it is.
func modeName(mode string) string {
	kind, rest, _ := strings.Cut(mode, "-")
	rest, noGuess := strings.CutSuffix(rest, "-ng")
	s, sized := model.ParseSize(rest)
	switch level := model.Number(rest); {
	case kind == string(mines.Campo) && level >= 1 && level <= len(model.Levels):
		return i18n.T("mines.name.campo", "board", levelName(model.Levels[level-1]))
	case !sized:
		return mode
	case kind == string(mines.Campo):
		return i18n.T("mines.name.campo", "board", sizeName(s))
	case noGuess:
		return i18n.T("mines.name.noGuess", "board", sizeName(s))
	}
	return sizeName(s)
}

func sizeName(s model.Size) string {
	key := "mines.name.size"
	switch s {
	case model.Beginner, model.OldBeginner:
		key = "mines.name.beginner"
	case model.Portrait:
		key = "mines.name.portrait"
	case model.Intermediate:
		key = "mines.name.intermediate"
	case model.Expert:
		key = "mines.name.expert"
	}
	return i18n.T(key, "width", s.Width, "height", s.Height, "count", s.Mines)
}

func levelName(s model.Size) string {
	return i18n.T("mines.name.level", "level", s.Level(), "width", s.Width, "height", s.Height)
}

func measure(mode string) saved.Measure {
	if strings.HasPrefix(mode, string(mines.Campo)) {
		return saved.HighScore
	}
	return saved.LowTime
}

// score writes the time of a cleared board, and otherwise the cells that were opened.
func score(r saved.Result) string {
	if r.Status == game.Won && measure(r.Mode) == saved.LowTime {
		return i18n.Seconds(r.Millis)
	}
	return i18n.T("mines.shareText.cells", "count", r.Score)
}

// shareText shows how far the player came, and nothing of where the mines lie.
func shareText(p *model.Position, r saved.Result, _ bool) parts.ShareText {
	const length = 10
	done := length * p.Score() / p.SafeCells()
	squares := strings.Repeat("🟦", done)
	if done < length {
		squares += "🟥" + strings.Repeat("⬜", length-done-1)
	}
	sentence := i18n.T("mines.shareText.opened", "score", p.Score(), "total", p.SafeCells())
	if p.Status() == game.Won {
		sentence = i18n.T("mines.shareText.all", "total", p.SafeCells())
	}
	if p.Status() == game.Won && !p.Campo() {
		sentence = i18n.T("mines.shareText.cleared", "time", i18n.Seconds(r.Millis))
	}
	return parts.ShareText{Score: score(r), Squares: squares, Sentence: sentence}
}
