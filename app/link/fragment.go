package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"net/url"
	"strconv"
	"strings"

	"quartet/app/limit"
	"quartet/rules/game"
)

// The versions, which begin a fragment.
const (
	recordVersion = 1 // a [Link] as JSON
	resultVersion = 2 // a daily game's result
)

// longestRun is how many characters of base64 stand in a row. iMessage and Signal end a link after 301.
const longestRun = 280

// pack returns text as a fragment: the version, a dot, and in base64 a checksum and the masked, deflated text.
func pack(text []byte) (string, error) {
	if err := limit.Check(limit.Record, len(text), limit.MaxRecord); err != nil {
		return "", err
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
	fragment := fragmentOf(recordVersion, packed.Bytes())
	if err := limit.Check(limit.Link, len(fragment)-strings.Count(fragment, "+"), limit.MaxLink); err != nil {
		return "", err
	}
	return fragment, nil
}

// fragmentOf masks data, which must mark its own end, and writes it so that chats leave it whole.
func fragmentOf(version int, data []byte) string {
	sum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(data))
	mask(data, sum)
	text := base64.RawURLEncoding.EncodeToString(append(sum, data...))
	if strings.HasSuffix(text, "_") || strings.HasSuffix(text, "-") { // Markdown would take it for punctuation
		text += "A"
	}
	var runs []string
	for ; len(text) > longestRun; text = text[longestRun:] {
		runs = append(runs, text[:longestRun])
	}
	return strconv.Itoa(version) + "." + strings.Join(append(runs, text), "+")
}

// unpack undoes [pack]. A deflated stream marks its own end, so whatever a chat
// has left after it does no harm, and a stream without an end was cut short.
func unpack(data []byte) ([]byte, error) {
	sum, packed := data[:crc32.Size], data[crc32.Size:]
	rest := bytes.NewReader(packed)
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(rest), limit.MaxRecord+1))
	switch {
	case len(text) > limit.MaxRecord:
		return nil, &limit.Error{Of: limit.Record, Max: limit.MaxRecord}
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, ErrCut
	case err != nil || crc32.ChecksumIEEE(packed[:len(packed)-rest.Len()]) != binary.BigEndian.Uint32(sum):
		return nil, ErrDamaged
	}
	return text, nil
}

// dataOf returns a fragment's version, and its checksum followed by its unmasked bytes. It
// skips line breaks, spaces and punctuation, which a browser may have percent-encoded.
func dataOf(fragment string) (version int, data []byte, err error) {
	if unescaped, err := url.PathUnescape(fragment); err == nil {
		fragment = unescaped
	}
	prefix, body, _ := strings.Cut(fragment, ".")
	prefix, body = strings.Map(keepBase64, prefix), strings.Map(keepBase64, body)
	if err := limit.Check(limit.Link, len(prefix+".")+len(body), limit.MaxLink); err != nil {
		return 0, nil, err
	}
	version, err = strconv.Atoi(prefix)
	switch {
	case err != nil || version < recordVersion:
		return 0, nil, ErrDamaged
	case version > resultVersion:
		return 0, nil, ErrNewer
	}
	if len(body)%4 == 1 { // a character that makes no whole byte
		body = body[:len(body)-1]
	}
	data, err = base64.RawURLEncoding.DecodeString(body)
	if err != nil || len(data) < crc32.Size {
		return 0, nil, ErrCut
	}
	mask(data[crc32.Size:], data[:crc32.Size])
	return version, data, nil
}

func keepBase64(r rune) rune {
	if 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '-' || r == '_' {
		return r
	}
	return -1
}

// mask scrambles data, or unscrambles it, so that no word can be read off a
// link. It keeps a surprise, not a secret.
func mask(data, key []byte) {
	chance := game.NewChance(string(key))
	for i := range data {
		data[i] ^= byte(chance.Uint64())
	}
}
