package twenty48

import (
	"strconv"

	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/features/late"
	"quartet/app/features/practice"
	"quartet/app/games/twenty48/model"
	"quartet/rules/twenty48"
)

// lateStarts returns a link to the last stretch to each target, with the player's rate of success.
func lateStarts(env features.Env) (links []practice.Link) {
	for target := twenty48.Goal; target <= 8*twenty48.Goal; target *= 2 {
		mode := model.Late + strconv.Itoa(target)
		links = append(links, practice.Link{
			ID:    mode,
			Title: modeName(mode),
			Note:  late.Summary(env, model.Name, mode),
			To:    address.Address{Path: "/2048", Mode: mode},
		})
	}
	return links
}
