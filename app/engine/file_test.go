package engine

import (
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"testing"
)

func TestFileCrossesWhole(t *testing.T) {
	const echo FileJob[string, []byte] = "echo"
	s := new(Server)
	echo.Handle(s, func(_ context.Context, prefix string, file []byte) ([]byte, error) {
		return append([]byte(prefix), file...), nil
	})
	client := &Client{Start: func(receive func(string)) Worker {
		messages := make(chan string, 8)
		go func() {
			for {
				select {
				case message := <-messages:
					receive(message)
				case <-t.Context().Done():
					return
				}
			}
		}()
		noTexts := func(context.Context, string) ([]byte, error) { return nil, nil }
		return &fakeWorker{receive: s.Serve(func(message string) { messages <- message }, noTexts)}
	}}

	for _, size := range []int{0, 1, 3 << 16, 3<<16 + 1, 500_000} {
		file := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(file)
		got, err := echo.Call(t.Context(), client, "two\nlines", io.NewSectionReader(bytes.NewReader(file), 0, int64(size)))
		if err != nil || !bytes.Equal(got, append([]byte("two\nlines"), file...)) {
			t.Errorf("a file of %d bytes came back as %d, with the error %v", size, len(got), err)
		}
	}
}
