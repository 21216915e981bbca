// Package link writes a game's record as the fragment of a URL, and reads it back.
package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"strconv"
	"strings"

	"quartet/rules/game"
)

const (
	version     = 1
	maxFragment = 256_000
	maxRecord   = 8 << 20 // bounds what a fragment may unpack to
)

// The reasons for which a link is refused.
var (
	ErrDamaged = errors.New("the link is cut or altered")
	ErrNewer   = errors.New("the link is from a newer version")
	ErrTooLong = errors.New("the link is longer than 256 kB")
)

// Encode returns the fragment for a record, without the "#".
func Encode(record game.Record) (string, error) {
	text, err := json.Marshal(record)
	if err != nil {
		return "", err
	}
	if len(text) > maxRecord {
		return "", ErrTooLong
	}
	var packed bytes.Buffer
	packer, err := flate.NewWriter(&packed, flate.DefaultCompression)
	if err != nil {
		return "", err
	}
	if _, err := packer.Write(text); err != nil {
		return "", err
	}
	if err := packer.Close(); err != nil {
		return "", err
	}
	sum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(packed.Bytes()))
	mask(packed.Bytes(), sum)
	fragment := strconv.Itoa(version) + "." + base64.RawURLEncoding.EncodeToString(append(sum, packed.Bytes()...))
	if len(fragment) > maxFragment {
		return "", ErrTooLong
	}
	return fragment, nil
}

// Decode returns the record in a fragment. Whether its moves are legal is the referee's to say.
func Decode(fragment string) (game.Record, error) {
	if len(fragment) > maxFragment {
		return game.Record{}, ErrTooLong
	}
	prefix, body, dotted := strings.Cut(fragment, ".")
	if n, err := strconv.Atoi(prefix); dotted && err == nil && n > version {
		return game.Record{}, ErrNewer
	}
	data, err := base64.RawURLEncoding.Strict().DecodeString(body)
	if prefix != strconv.Itoa(version) || err != nil || len(data) < crc32.Size {
		return game.Record{}, ErrDamaged
	}
	sum, packed := data[:crc32.Size], data[crc32.Size:]
	mask(packed, sum)
	if crc32.ChecksumIEEE(packed) != binary.BigEndian.Uint32(sum) {
		return game.Record{}, ErrDamaged
	}
	var record game.Record
	if json.NewDecoder(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxRecord)).Decode(&record) != nil {
		return game.Record{}, ErrDamaged
	}
	return record, nil
}

// mask scrambles data, or unscrambles it, so that no word can be read off a
// link. It keeps a surprise, not a secret.
func mask(data, key []byte) {
	chance := game.NewChance(string(key))
	for i := range data {
		data[i] ^= byte(chance.Uint64())
	}
}
