package twenty48_test

import (
	"fmt"
	"testing"

	"quartet/app/apptest"
	"quartet/app/games/twenty48/model"
	"quartet/app/saved"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/players"
)

// earlier returns a game of one move that makes a tile, as the second release stored it, without that tile.
func earlier(id string, tile int, fields string) string {
	grid := [][]int{{tile / 2, tile / 2, 8, 16}, {32, 64, 128, 32}, {8, 16, 32, 8}, {32, 64, 128, 32}}
	status := game.Lost
	if tile >= twenty48.Goal {
		status = game.Won
	}
	return fmt.Sprintf(`{"format":2,"id":%q,"game":"twenty48","purpose":"free","setup":{"grid":%s},"seed":"1","moves":["left"],"played":1,`+
		`"mode":"4","status":%q,"over":true,"score":%d,"began":"2026-02-01","updated":5%s}`, id, saved.Encode(grid), status, tile, fields)
}

func TestStatisticsCountTheTilesOfEarlierGames(t *testing.T) {
	d := apptest.NewDevice(t)
	d.Archive.Texts = map[string]string{
		"helped":      earlier("helped", 32768, `,"assisted":true`),
		"helped-late": earlier("helped-late", 16384, `,"assisted":true,"unaidedStatus":"won"`), // it had its 8192 by then
	}
	for i, tile := range []int{512, 512, 512, 1024, 1024, 2048, 2048, 4096, 4096} {
		id := fmt.Sprint("game", i)
		d.Archive.Texts[id] = earlier(id, tile, "")
	}
	const want = "Best tile 8192 Games that reached it 512 100% 1024 70% 2048 50% 4096 30% 8192 10%"
	tab := d.Open("/stats?game=twenty48").Shows(want)

	elsewhere := apptest.NewDevice(t).Open("/stats?game=twenty48")
	_, err := elsewhere.Import(tab.Export())
	d.Must(err)
	elsewhere.Shows(want)
}

func TestTheBestTileIsTheOneReachedWithoutHelp(t *testing.T) {
	moves, _ := movesOf(t, twenty48.Setup{}, "1", players.Tidy)
	tab := apptest.NewDevice(t).Open("/2048")
	tab.Await("twenty48.start", `{"seed": "1"}`)
	tab.Play(model.Name, moves[:100]...).Visit("/stats?game=twenty48").Shows("Best tile 128").Lacks("reached it")

	tab.Visit("/2048").Await("twenty48.move", fmt.Sprintf("%q", moves[100]))
	tab.Play(model.Name, moves[101:200]...).Shows("256")
	tab.Reload().Visit("/stats?game=twenty48").Shows("Best tile 128")
}
