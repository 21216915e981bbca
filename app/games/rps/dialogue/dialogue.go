package dialogue

import (
	"encoding/json"
	"errors"

	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/rps"
)

// dialogs ask and tell the player things, and return once they are answered.
type dialogs interface {
	prompt(question string) (answer string, ok bool) // not ok after Cancel or Esc
	alert(message string)
	confirm(question string) bool
}

// A dialogue plays matches against chance, away from the page.
type dialogue struct {
	dialogs
	language string
	newSeed  func() string
	archive  func(game.Record) error // is given each match that is played to its end
}

func (d dialogue) text(key string, values ...any) string {
	return i18n.In(d.language, key, values...)
}

// run plays matches until the player has had enough. Its error is for the player to read.
func (d dialogue) run() error {
	for {
		entry, ok := d.prompt(d.text("rps.play.bestOf", "max", rps.MaxBestOf))
		if !ok {
			return nil
		}
		bestOf, err := rps.ParseBestOf(entry)
		if err != nil {
			return errors.New(d.text("rps.play.invalid", "entry", entry, "max", rps.MaxBestOf))
		}
		finished, err := d.match(rps.Setup{BestOf: bestOf})
		if !finished || !d.confirm(d.text("rps.play.again")) {
			return err
		}
	}
}

// match plays one match, and reports whether it came to its end.
func (d dialogue) match(setup rps.Setup) (finished bool, err error) {
	record := game.Record{Game: model.Name, Seed: d.newSeed()}
	if record.Setup, err = json.Marshal(setup); err != nil {
		return false, err
	}
	g, err := model.Begin(record.Setup, record.Seed)
	if err != nil {
		return false, err
	}
	for g.Status() == game.Playing {
		entry, ok := d.prompt(d.text("rps.play.throw"))
		if !ok {
			return false, nil
		}
		move := model.ForfeitMove
		if throw, err := rps.ParseThrow(entry); err == nil {
			move = model.MoveOf(throw)
		}
		if g, err = g.Play(move); err != nil {
			return false, err
		}
		record.Moves = append(record.Moves, move)
		if g.Status() != game.Playing { // before the alerts, at which the tab may be closed
			if err := d.archive(record); err != nil {
				return false, err
			}
		}
		d.alert(d.report(g))
	}
	player, computer := g.Score()
	d.alert(d.text("rps.play.match."+string(g.Status()), "player", player, "computer", computer))
	return true, nil
}

// report gives both throws of the latest round, how it went, and the score.
func (d dialogue) report(g *model.Position) string {
	round, _ := g.Latest()
	player, computer := g.Score()
	return d.text("rps.play.you."+model.NameOf(round.Player)) + " " + d.text("rps.play.computer."+model.NameOf(round.Computer)) + "\n" +
		d.text("rps.play.round."+model.ResultOf(round)) + "\n" +
		d.text("rps.play.score", "player", player, "computer", computer)
}
