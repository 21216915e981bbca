package twenty48_test

import (
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// BenchmarkReplay measures what opening a very long saved game costs:
// 30,000 moves on the largest board.
func BenchmarkReplay(b *testing.B) {
	start := play(b, twenty48.Setup{Size: twenty48.MaxSize}, "marathon")
	moves := circle(b, start, 30_000)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := game.Replay(start, moves...); err != nil {
			b.Fatal(err)
		}
	}
}

// circle pushes the tiles round the board, and returns the first count moves
// that shifted something.
func circle(tb testing.TB, g twenty48.Game, count int) (moves []string) {
	tb.Helper()
	for turn := 0; len(moves) < count; turn++ {
		move := []string{"left", "down", "right", "up"}[turn%4]
		next, err := g.Play(move)
		if err != nil {
			tb.Fatalf("after %d moves: %v", len(moves), err)
		}
		if next != g {
			moves = append(moves, move)
		}
		g = next
	}
	return moves
}
