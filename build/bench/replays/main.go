// Command replays reads every AVF, RMV, EVF, MVF and RAWVF file under some folders, plays it
// by the rules and reviews it. It prints each file's figures and where a win's time went, or why it
// is refused, and fails if any is. Run it from the root: go run ./build/bench/replays folder...
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"quartet/app/engine"
	"quartet/app/games/mines/coach"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/build/bench/stat"
	"quartet/rules/game"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: replays folder...")
	}
	if err := i18n.LoadAll(os.DirFS("app")); err != nil {
		log.Fatal(err)
	}
	names, err := findReplays(os.Args[1:])
	if err != nil {
		log.Fatal(err)
	}
	server := new(engine.Server)
	coach.Register(server)

	read, won := 0, 0
	for _, name := range names {
		fmt.Println(name)
		r, err := measure(server, name)
		if err != nil {
			fmt.Println("  refused:", err)
			continue
		}
		if read++; r.Status == game.Won {
			won++
		}
	}
	fmt.Printf("%d replays: %d read, %d of them played to a win\n", len(names), read, won)
	if read < len(names) || read == 0 {
		os.Exit(1)
	}
}

func findReplays(folders []string) (names []string, err error) {
	for _, folder := range folders {
		err := filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && slices.Contains([]string{".avf", ".rmv", ".evf", ".mvf", ".rawvf"}, strings.ToLower(filepath.Ext(name))) {
				names = append(names, name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return names, nil
}

// measure reads and reviews a replay through the engine's jobs, as the page does, and prints its figures.
func measure(e engine.Engine, name string) (*model.Replay, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	ctx, start := context.Background(), stat.CPUTime()
	file, err := model.ReadJob.Call(ctx, e, data)
	if err != nil {
		return nil, err
	}
	r, read := file.Replay, stat.CPUTime()
	if r == nil {
		return nil, errors.New("it is a board, not a replay")
	}
	if _, err := engine.ReviewJob[*model.Detail](model.Name).Call(ctx, e, file.Game.Record); err != nil {
		return nil, err
	}
	fmt.Printf("  %d×%d/%d %s in %.3f s, 3BV %d, clicks %d+%d+%d; read in %v, reviewed in %v\n",
		r.Width, r.Height, r.Mines, r.Status, r.Seconds, r.ThreeBV, r.Clicks.Left, r.Clicks.Right, r.Clicks.Chord,
		(read - start).Round(time.Millisecond), (stat.CPUTime() - read).Round(time.Millisecond))
	for _, remark := range r.Remarks {
		fmt.Println(" ", remark)
	}
	if r.Status != game.Won {
		return r, nil
	}
	return r, printAccount(ctx, e, model.LoggedGame{Record: file.Game.Record, Log: file.Game.Log})
}

func printAccount(ctx context.Context, e engine.Engine, g model.LoggedGame) error {
	a, err := model.AccountJob.Call(ctx, e, []model.LoggedGame{g})
	if err != nil {
		return err
	}
	var parts []string
	for _, part := range a.Parts {
		parts = append(parts, part.Label+" "+i18n.Seconds(part.Millis))
	}
	fmt.Printf("  %s: %s\n  %s\n", a.Caption, strings.Join(parts, ", "), strings.Join(a.Advice, " "))
	return nil
}
