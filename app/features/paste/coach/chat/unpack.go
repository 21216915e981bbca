package chat

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"path"
	"strings"
)

// The reasons for which a file is refused.
var (
	ErrTooLarge = errors.New("the chat is too large")
	ErrBadZip   = errors.New("the zip is damaged")
	ErrNoText   = errors.New("the zip has no chat in it")
)

// bytesPerStop is how much is unpacked between two questions whether to stop.
const bytesPerStop = 1 << 20

// Text returns the text of a file, or of the chat in it if it is a zip, unless that has more than limit bytes.
// It asks stop now and then, and gives up once that is true.
func Text(file []byte, limit int, stop func() bool) (string, error) {
	if len(file) > limit {
		return "", ErrTooLarge
	}
	if !bytes.HasPrefix(file, []byte("PK\x03\x04")) {
		return string(file), nil
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return "", ErrBadZip
	}
	entry := chatIn(archive)
	switch {
	case entry == nil:
		return "", ErrNoText
	case entry.UncompressedSize64 > uint64(limit):
		return "", ErrTooLarge
	}

	packed, err := entry.Open() // it fails as soon as it gives more than its stated size
	if err != nil {
		return "", ErrBadZip
	}
	var text strings.Builder
	text.Grow(int(entry.UncompressedSize64))
	for !stop() {
		_, err := io.CopyN(&text, packed, bytesPerStop)
		switch {
		case errors.Is(err, io.EOF):
			return text.String(), nil
		case err != nil:
			return "", ErrBadZip
		}
	}
	return "", context.Canceled
}

// chatIn returns the chat among the files that were sent in it: _chat.txt from iOS,
// from Android the text that has WhatsApp in its name, or else the longest text. It may be nil.
func chatIn(archive *zip.Reader) (best *zip.File) {
	bestRank := 0
	for _, f := range archive.File {
		rank := rankOf(strings.ToLower(path.Base(f.Name)))
		if rank > bestRank || rank > 0 && rank == bestRank && f.UncompressedSize64 > best.UncompressedSize64 {
			best, bestRank = f, rank
		}
	}
	return best
}

func rankOf(name string) int {
	switch {
	case path.Ext(name) != ".txt" || strings.HasPrefix(name, "._"):
		return 0
	case name == "_chat.txt":
		return 3
	case strings.Contains(name, "whatsapp"):
		return 2
	}
	return 1
}
