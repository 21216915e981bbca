package link

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"quartet/app/saved"
	"quartet/rules/game"
)

// A daily game's result has a form of its own, since it is posted every day and should take little room.

// ResultFragment returns the fragment for a player's result at a daily game. The moves go
// with it if they are a few words. The name is cut short if that keeps the fragment within room characters.
func ResultFragment(side Side, room int) string {
	name := []rune(side.Sender)
	for {
		fragment := fragmentOf(resultVersion, packResult(side))
		if len(fragment) <= room || len(name) <= shortestName {
			return fragment
		}
		name = name[:len(name)-1]
		side.Sender = string(name)
	}
}

const (
	shortestName = 3  // characters
	maxLetters   = 48 // of all the moves: six words of eight
)

// flagsOf returns the claim's flags, from the lowest bit up. The bit after them says that it is a win.
func flagsOf(c *saved.Claim) []*bool {
	return []*bool{&c.Assisted, &c.Open, &c.Retry, &c.Late, &c.Extra}
}

func packResult(side Side) (data []byte) {
	c, bits := side.Claim, 0
	for i, flag := range append(flagsOf(c), new(c.Status == game.Won)) {
		if *flag {
			bits |= 1 << i
		}
	}
	for _, n := range []int{bits, c.Score, c.Played, c.Millis} {
		data = binary.AppendUvarint(data, uint64(n))
	}
	for _, text := range []string{c.Detail, side.Player, side.Sender, packWords(c.MoveList())} {
		data = append(binary.AppendUvarint(data, uint64(len(text))), text...)
	}
	return data
}

// packWords joins words of one length, with a byte for each letter. It gives "" for any other moves.
func packWords(words []string) string {
	var letters []byte
	for _, word := range words {
		if utf8.RuneCountInString(word) != utf8.RuneCountInString(words[0]) {
			return ""
		}
		for _, r := range word {
			if r > unicode.MaxLatin1 || len(letters) == maxLetters {
				return ""
			}
			letters = append(letters, byte(r))
		}
	}
	return string(letters)
}

// unpackResult undoes [packResult], given the checksum too. Whatever a chat has left after it does no harm.
func unpackResult(data []byte) (side Side, err error) {
	rest := data[crc32.Size:]
	number := func() int {
		n, size := binary.Uvarint(rest)
		if size <= 0 || n >= saved.MaxMillis {
			err = ErrCut
			return 0
		}
		rest = rest[size:]
		return int(n)
	}
	text := func() (taken []byte) {
		n := number()
		if n > len(rest) {
			err = ErrCut
			return nil
		}
		taken, rest = rest[:n], rest[n:]
		return taken
	}

	bits := number()
	c := &saved.Claim{Status: game.Lost, Score: number(), Played: number(), Millis: number(), Detail: string(text())}
	side = Side{Player: string(text()), Sender: string(text()), Claim: c}
	letters := text()
	switch {
	case err != nil:
		return Side{}, err
	case crc32.ChecksumIEEE(data[crc32.Size:len(data)-len(rest)]) != binary.BigEndian.Uint32(data):
		return Side{}, ErrDamaged
	case c.Played == 0 || len(letters)%c.Played != 0:
		return Side{}, ErrFalseClaim
	}

	won := false
	for i, flag := range append(flagsOf(c), &won) {
		*flag = bits>>i&1 == 1
	}
	if won {
		c.Status = game.Won
	}
	c.Moves = unpackWords(letters, c.Played)
	err = side.check()
	return side, err
}

func unpackWords(letters []byte, count int) string {
	var words []string
	for packed := range slices.Chunk(letters, max(len(letters)/count, 1)) {
		word := make([]rune, len(packed))
		for i, letter := range packed {
			word[i] = rune(letter)
		}
		words = append(words, string(word))
	}
	return strings.Join(words, ",")
}
