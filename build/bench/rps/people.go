package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"quartet/rules/game"
	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

// readDyads returns the full-length games in a folder of Brockbank and Vul's
// records, in the order of their file names. Rounds in which someone ran out
// of time are left out.
func readDyads(folder string) ([][]rps.Round, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.json"))
	if err != nil {
		return nil, err
	}
	throws := map[string]rps.Throw{"scissors": rps.Scissors, "paper": rps.Paper, "rock": rps.Rock}
	var dyads [][]rps.Round
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		var record struct {
			Rounds []struct {
				First  string `json:"player1_move"`
				Second string `json:"player2_move"`
			} `json:"rounds"`
		}
		if err := json.Unmarshal(data, &record); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		var rounds []rps.Round
		for _, r := range record.Rounds {
			if first, second := throws[r.First], throws[r.Second]; first != rps.Forfeit && second != rps.Forfeit {
				rounds = append(rounds, rps.Round{Player: first, Computer: second})
			}
		}
		if len(record.Rounds) == matchLength && len(rounds) > 0 {
			dyads = append(dyads, rounds)
		}
	}
	if len(dyads) < 4 {
		return nil, fmt.Errorf("%s has %d games of %d rounds, and it takes 4", folder, len(dyads), matchLength)
	}
	return dyads, nil
}

// reportPeople prints how the opponent would have done against each person.
// The two people of a game are one sample, as they played each other.
func reportPeople(dyads [][]rps.Round, chance *game.Chance) {
	var ours, theirs [2][]float64
	withHabit := 0
	for i, rounds := range dyads {
		var our, their float64
		for range 2 {
			our += follow(predict.New(), rounds, chance) / 2
			their += follow(newSixContexts(), rounds, chance) / 2
			withHabit += min(len(predict.Habits(rounds)), 1)
			for r := range rounds {
				rounds[r] = swapped(rounds[r])
			}
		}
		ours[i%2], theirs[i%2] = append(ours[i%2], our), append(theirs[i%2], their)
	}
	fmt.Printf("\nRecorded games between people\n")
	printRow(fmt.Sprintf("odd games, tuned on (n=%d)", len(ours[0])), ours[0], theirs[0])
	printRow(fmt.Sprintf("even games, held out (n=%d)", len(ours[1])), ours[1], theirs[1])
	printRow(fmt.Sprintf("all (n=%d)", len(dyads)), slices.Concat(ours[:]...), slices.Concat(theirs[:]...))
	fmt.Printf("People told of a habit: %d of %d\n", withHabit, 2*len(dyads))
}

// follow returns the net wins in 100 rounds of what p would have thrown in
// place of the rounds' computer.
func follow(p player, rounds []rps.Round, chance *game.Chance) float64 {
	net := 0
	for _, round := range rounds {
		net -= rps.Round{Player: round.Player, Computer: p.Throw(chance)}.Result()
		p.Observe(round)
	}
	return 100 * float64(net) / float64(len(rounds))
}
