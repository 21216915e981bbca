package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"

	"quartet/build/bench/stat"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

// reportPeer times the coach and another program on the same grids. The
// program's processor time includes its start.
func reportPeer(player *search.Player, program string, grids []twenty48.Grid) {
	if len(grids) == 0 {
		log.Fatalf("-peer needs games of %d moves in all", sampleSpacing)
	}
	var questions bytes.Buffer
	for _, grid := range grids {
		fmt.Fprintf(&questions, "%s\n", must(json.Marshal(grid.Rows())))
	}
	peer := exec.Command(program)
	peer.Stdin, peer.Stderr = &questions, os.Stderr
	answers := strings.Fields(string(must(peer.Output())))
	if len(answers) != len(grids) {
		log.Fatalf("%s gave %d answers for %d grids", program, len(answers), len(grids))
	}
	peerTook := peer.ProcessState.UserTime() + peer.ProcessState.SystemTime()

	alike := 0
	began := stat.CPUTime()
	for i, grid := range grids {
		if advice, _ := player.Choose(grid); advice.Best.String() == answers[i] {
			alike++
		}
	}
	n := float64(len(grids))
	fmt.Printf("\nOn %d grids from those games: the coach %.2f ms a move, the peer %.2f ms; the same move in %s\n",
		len(grids), millis(stat.CPUTime()-began)/n, millis(peerTook)/n, stat.Rate(alike, len(grids)))
}
