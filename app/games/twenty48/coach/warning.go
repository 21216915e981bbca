package coach

import (
	"context"

	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/review"
)

// warn says what is wrong with a move that a review will call a blunder, and gives "" for any other.
func warn(_ context.Context, made model.Made) (string, error) {
	g, err := twenty48.New(made.From, "")
	if err != nil {
		return "", err
	}
	played, err := twenty48.ParseDirection(made.Move)
	if err != nil {
		return "", err
	}
	n, _ := review.Try(player(), g.Grid(), played) // a move that shifts nothing has no grade
	n, _ = amendForTarget(&model.Position{Game: g}, played, n)
	if n.Grade != game.Blunder {
		return "", nil
	}
	return sentences(i18n.T("twenty48.warning", "move", made.Number), fault(played, n.Fault)), nil
}
