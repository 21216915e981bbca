// Package catalog lists the games. Routes, home cards, statistics, the worker's
// jobs and the console API all derive from this list.
package catalog

import (
	"quartet/app/games/mines"
	"quartet/app/games/rps"
	"quartet/app/games/twenty48"
	"quartet/app/games/word"
	"quartet/app/stage"
	"quartet/app/worker"
)

// Games returns the games in the order in which the site shows them.
func Games() []*stage.Entry {
	return []*stage.Entry{
		rps.Entry(),
		word.Entry(),
		mines.Entry(),
		twenty48.Entry(),
	}
}

// Jobs returns the jobs of all the games.
func Jobs() (jobs []worker.Runner) {
	for _, entry := range Games() {
		jobs = append(jobs, entry.Jobs...)
	}
	return jobs
}
