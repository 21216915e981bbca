package main

import (
	"bytes"
	"testing"
)

func TestSelfPlayLengthensGames(t *testing.T) {
	l := newEarlyLearner("learn")
	before := l.meanLength(20)
	l.train(300_000, learningRate(0))
	if after := l.meanLength(20); after < 2*before {
		t.Errorf("a game lasts %d moves untrained, and %d trained", before, after)
	}
}

func TestASeedDecidesTheWeights(t *testing.T) {
	weights := func(seed string) []byte {
		l := newEarlyLearner(seed)
		l.train(20_000, learningRate(0))
		return l.encode(0)
	}
	first := weights("one")
	if !bytes.Equal(first, weights("one")) {
		t.Error("one seed gives two sets of weights")
	}
	if bytes.Equal(first, weights("another")) {
		t.Error("two seeds give the same weights")
	}
}
