package files

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"quartet/app/games/mines/model"
	"quartet/rules/game"
	"quartet/rules/mines"
)

const rawvfCell = 16 // pixels, unless the file says otherwise

var (
	rawvfKinds = map[string]eventKind{
		"mv": moved, "lc": leftDown, "lr": leftUp, "rc": rightDown, "rr": rightUp,
		"mc": middleDown, "mr": middleUp, "sc": shiftDown, "mt": marksTurn,
	}
	rawvfEndings = map[string]game.Status{
		"won": game.Won, "win": game.Won,
		"lost": game.Lost, "loss": game.Lost, "boom": game.Lost, "blast": game.Lost,
	}

	// rawvfAids are the options with which clicks do other things than in our rules.
	rawvfAids = []string{"Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"}
)

// isRAWVF reports whether a text begins with a description that has a version or a width.
func isRAWVF(lines []string) bool {
	options, _ := rawvfOptions(lines)
	_, hasBoard := options["board"]
	return options["rawvf_version"] != "" || hasBoard && options["width"] != ""
}

// rawvfOptions returns the "Name: value" lines up to the board, in lower case, and how many lines that takes.
func rawvfOptions(lines []string) (options map[string]string, n int) {
	options = map[string]string{}
	for i, line := range lines {
		name, value, found := strings.Cut(strings.ToLower(line), ":")
		if !found {
			continue
		}
		name = strings.TrimSpace(name)
		options[name] = strings.TrimSpace(value)
		if name == "board" {
			return options, i + 1
		}
	}
	return options, len(lines)
}

// readRAWVF reads the text form of a replay. One with no events is a board.
func readRAWVF(lines []string) (model.File, error) {
	options, n := rawvfOptions(lines)
	r, err := rawvfRecording(options)
	if err != nil {
		return model.File{}, err
	}
	cellSize := cmp.Or(max(model.Number(options["squaresize"]), 0), rawvfCell)
	row := 0
	for i, line := range lines[n:] {
		line = strings.TrimSpace(line)
		ok := true
		switch {
		case line == "":
		case row < r.size.Height:
			ok = r.readRAWVFRow(row, line)
			row++
		default:
			ok = r.readRAWVFEvent(strings.ToLower(line), cellSize)
		}
		if !ok {
			return model.File{}, fault("mines.file.line", "line", n+i+1)
		}
	}

	r.size.Mines = cmp.Or(r.size.Mines, len(r.mines))
	switch {
	case n == len(lines) || row < r.size.Height:
		return model.File{}, fault("mines.file.cut")
	case r.size.Mines != len(r.mines):
		return model.File{}, fault("mines.file.otherMines", "stated", r.size.Mines, "found", len(r.mines))
	case r.events == nil:
		return boardFile(lay(r.size, r.mines))
	}
	return r.file()
}

// rawvfRecording returns a recording with all that the options say.
func rawvfRecording(options map[string]string) (*recording, error) {
	r := &recording{
		size: model.Size{
			Width:  model.Number(options["width"]),
			Height: model.Number(options["height"]),
			Mines:  model.Number(options["mines"]),
		},
		marks:      settingOf(cmp.Or(options["marks"], options["questionmarks"]) == "on"),
		leftChords: options["superclick"] == "on",
		threeBV:    model.Number(options["bbbv"]),
		endings:    []game.Status{game.Won, game.Lost, game.Playing},
	}
	r.millis, _ = parseSeconds(options["time"]) // 0 if it does not say
	if status, ok := rawvfEndings[options["status"]]; ok {
		r.endings = []game.Status{status}
	}
	if strings.HasPrefix(options["mode"], "cheat") {
		r.mode = helpedMode
	}
	if options["level"] == "marathon" {
		return nil, fault("mines.file.aid", "name", "Marathon")
	}
	for _, aid := range rawvfAids {
		if value := options[strings.ToLower(aid)]; value == "on" || model.Number(value) > 1 {
			return nil, fault("mines.file.aid", "name", aid)
		}
	}
	return r, nil
}

func (r *recording) readRAWVFRow(row int, line string) (ok bool) {
	for column, mark := range line {
		if mark == '*' {
			r.mines = append(r.mines, mines.Cell{Row: row, Column: column})
		}
	}
	return len(line) == r.size.Width
}

// readRAWVFEvent reads a line such as "1.25 lc 2 2 (24 18)". One that is not about the mouse is skipped.
func (r *recording) readRAWVFEvent(line string, cellSize int) (ok bool) {
	head, place, _ := strings.Cut(line, "(")
	words := strings.Fields(head)
	if len(words) < 2 {
		return true
	}
	if status, ends := rawvfEndings[words[1]]; ends {
		r.endings = []game.Status{status}
	}
	millis, timed := parseSeconds(words[0])
	kind, isMouse := rawvfKinds[words[1]]
	if !isMouse {
		return !timed || !strings.Contains(place, " ") // only the mouse has a time and a pixel
	}
	place, _, closed := strings.Cut(place, ")")
	pixel := strings.Fields(place)
	if kind == marksTurn {
		pixel, closed = []string{"0", "0"}, true
	}
	if !timed || !closed || len(pixel) != 2 {
		return false
	}
	x, xErr := strconv.Atoi(pixel[0])
	y, yErr := strconv.Atoi(pixel[1])
	r.add(kind, millis, x, y, cellSize)
	return xErr == nil && yErr == nil
}

// parseSeconds reads seconds with a decimal point or comma, as milliseconds.
func parseSeconds(text string) (millis int, ok bool) {
	const longest = 1e6
	seconds, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err == nil && math.Abs(seconds) < longest {
		return int(math.Round(seconds * 1000)), true
	}
	return 0, false
}
