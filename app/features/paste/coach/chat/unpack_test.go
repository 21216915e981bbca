package chat

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"
)

// zipOf packs files, given as pairs of a name and a text.
func zipOf(t *testing.T, files ...string) []byte {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for file := range slices.Chunk(files, 2) {
		w, err := archive.Create(file[0])
		if err == nil {
			_, err = w.Write([]byte(file[1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func TestText(t *testing.T) {
	const limit = 10_000
	bomb := zipOf(t, "_chat.txt", strings.Repeat("a", 100*limit))
	liar := bytes.Clone(bomb)
	const sizeInDirectory = 24
	binary.LittleEndian.PutUint32(liar[bytes.Index(liar, []byte("PK\x01\x02"))+sizeInDirectory:], 100)
	whole := zipOf(t, "_chat.txt", "chat")

	for _, c := range []struct {
		name string
		file []byte
		err  error
	}{
		{"text", []byte("chat"), nil},
		{"iOS", zipOf(t, "a recipe.txt", "a longer text", "__MACOSX/._chat.txt", "", "_chat.txt", "chat"), nil},
		{"Android", zipOf(t, "IMG-1.jpg", "", "Discussion WhatsApp avec Ada.txt", "chat", "a recipe.txt", "a longer text"), nil},
		{"renamed", zipOf(t, "a.txt", "hi", "folder/B.TXT", "chat"), nil},
		{"pictures alone", zipOf(t, "IMG-1.jpg", ""), ErrNoText},
		{"cut short", whole[:len(whole)-10], ErrBadZip},
		{"too long", make([]byte, limit+1), ErrTooLarge},
		{"a bomb", bomb, ErrTooLarge},
		{"a bomb that lies of its size", liar, ErrBadZip},
	} {
		text, err := Text(c.file, limit, never)
		if !errors.Is(err, c.err) || err == nil && text != "chat" {
			t.Errorf("%s: got %.20q and the error %v, want %v", c.name, text, err, c.err)
		}
	}
}
