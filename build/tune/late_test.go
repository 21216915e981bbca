package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestLateSelfPlaySurvivesLonger(t *testing.T) {
	l := newLateLearner()
	l.player = newPlayer("learn")
	before := l.survivors(100, 30_720, 31_100)
	l.train(300_000, lateRate(0))
	if after := l.survivors(100, 30_720, 31_100); after < before+20 {
		t.Errorf("of 100 games, %d survive untrained, and %d trained", before, after)
	}
}

func TestAResumedRunGivesTheSameWeights(t *testing.T) {
	run, path := lateRun{"one", 5000 * lateStages}, filepath.Join(t.TempDir(), "checkpoint")
	whole := newLateLearner()
	whole.runStage(run, 0)
	if err := save(checkpoint{run, 1, whole.weights[:]}, path); err != nil {
		t.Fatal(err)
	}
	saved := whole.encode()
	whole.runStage(run, 1)

	resumed := newLateLearner()
	done, err := resumed.resume(run, path)
	if err != nil {
		t.Fatal(err)
	}
	resumed.runStage(run, done)
	if got := resumed.encode(); !bytes.Equal(got, whole.encode()) || bytes.Equal(got, saved) {
		t.Error("the resumed run did not go on as the whole one did")
	}
	if _, err := resumed.resume(lateRun{"another", run.Moves}, path); err == nil {
		t.Error("it resumes a run with another seed")
	}
}

func TestResumeWithoutACheckpoint(t *testing.T) {
	l, path := newLateLearner(), filepath.Join(t.TempDir(), "checkpoint")
	if done, err := l.resume(lateRun{}, path); done != 0 || err != nil {
		t.Errorf("with no file: %d, %v", done, err)
	}
	if err := os.WriteFile(path, []byte("something else"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := l.resume(lateRun{}, path); err == nil {
		t.Error("it resumes from a file that is no checkpoint")
	}
}
