package main

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Each stage has its own learning rate, and prints a line.
const lateStages = 14

// A lateRun is what decides the weights of package late.
type lateRun struct {
	Seed  string
	Moves int
}

// A checkpoint is a lateRun after some of its stages.
type checkpoint struct {
	Run     lateRun
	Stages  int
	Weights []weight
}

// tuneLate learns the weights of package late, and returns their file. After
// each stage it saves a checkpoint at path, and it starts from one that is there.
func tuneLate(run lateRun, path string) ([]byte, error) {
	l := newLateLearner()
	done, err := l.resume(run, path)
	if err != nil {
		return nil, err
	}
	for stage := done; stage < lateStages; stage++ {
		l.runStage(run, stage)
		if err := save(checkpoint{run, stage + 1, l.weights[:]}, path); err != nil {
			return nil, err
		}
		fmt.Printf("stage %2d of %d: of %d games without search, %d get from 8192 to 16,384, and %d from 31,744 to 32,768\n",
			stage+1, lateStages, testGames, l.survivors(testGames, 8192, 16_500), l.survivors(testGames, 31_744, 32_900))
	}
	return l.encode(), nil
}

// runStage draws from a seed of the stage's own, so that a run that was
// resumed ends with the same weights.
func (l *lateLearner) runStage(run lateRun, stage int) {
	l.player = newPlayer(fmt.Sprint(run.Seed, "/", stage))
	l.train(run.Moves/lateStages, lateRate(stage))
}

// lateRate holds steady, then falls by a twelfth each stage, and drops in the
// last two to let the weights settle.
func lateRate(stage int) float32 {
	const steady, lastSteadyStage = 0.08, 8
	switch stage {
	case lateStages - 2:
		return 0.03
	case lateStages - 1:
		return 0.01
	}
	fallen := max(0, stage-lastSteadyStage)
	return steady * (float32(12-fallen) / 12)
}

// resume takes the weights from the checkpoint at path, if there is one, and
// returns how many stages they have been through.
func (l *lateLearner) resume(run lateRun, path string) (done int, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	var c checkpoint
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&c); err != nil {
		return 0, fmt.Errorf("%s is not a checkpoint: %w", path, err)
	}
	if c.Run != run || len(c.Weights) != len(l.weights) {
		return 0, fmt.Errorf("%s is of another run, with seed %q and %d moves: delete it to start afresh", path, c.Run.Seed, c.Run.Moves)
	}
	for slot, w := range c.Weights {
		l.set(uint32(slot), w)
	}
	return c.Stages, nil
}

// save replaces the file in one step, so that an interruption leaves it whole.
func save(c checkpoint, path string) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(c); err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", data.Bytes(), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
