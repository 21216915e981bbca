package browser

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Fetch returns a file of the site, given its plain name such as "words/en-5.txt".
func Fetch(ctx context.Context, name string) ([]byte, error) {
	controller := Global("AbortController").New()
	defer context.AfterFunc(ctx, func() { controller.Call("abort") })()
	options := map[string]any{"signal": controller.Get("signal")}
	response, err := Await(ctx, app.Window().Call("fetch", Host().Call("asset", name), options))
	if err != nil {
		return nil, fmt.Errorf("fetching %s: %w", name, err)
	}
	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("fetching %s: status %d", name, response.Get("status").Int())
	}
	return contents(ctx, response)
}

// ErrTooLarge is the error for a file that is over its limit.
var ErrTooLarge = errors.New("the file is too large")

// ReadFile returns the contents of a File, unless it has more than limit bytes.
func ReadFile(ctx context.Context, file app.Value, limit int) ([]byte, error) {
	if file.Get("size").Float() > float64(limit) {
		return nil, ErrTooLarge
	}
	return contents(ctx, file)
}

// ReadText is like [ReadFile] for text, which is in UTF-8 unless a byte order mark says
// otherwise. It gives UTF-8, and keeps that out of the program's own memory, which never shrinks.
func ReadText(ctx context.Context, file app.Value, limit int) (*io.SectionReader, error) {
	if file.Get("size").Float() > float64(limit) {
		return nil, ErrTooLarge
	}
	reader := Global("FileReader").New()
	reader.Call("readAsText", file)
	if err := outcome(ctx, reader, "load", "error"); err != nil {
		return nil, err
	}
	// A Response encodes the text without its passing through Go.
	return section(ctx, Global("Response").New(reader.Get("result")))
}

// ReadBytes is like [ReadText] for a file that is no text.
func ReadBytes(ctx context.Context, file app.Value, limit int) (*io.SectionReader, error) {
	if file.Get("size").Float() > float64(limit) {
		return nil, ErrTooLarge
	}
	return section(ctx, file)
}

func section(ctx context.Context, blob app.Value) (*io.SectionReader, error) {
	buffer, err := Await(ctx, blob.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	array := Global("Uint8Array").New(buffer)
	return io.NewSectionReader(arrayReader{array}, 0, int64(array.Length())), nil
}

// An arrayReader reads from a Uint8Array.
type arrayReader struct{ array app.Value }

func (r arrayReader) ReadAt(p []byte, offset int64) (int, error) {
	n := app.CopyBytesToGo(p, r.array.Call("subarray", offset, offset+int64(len(p))))
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}

func contents(ctx context.Context, blob app.Value) ([]byte, error) {
	buffer, err := Await(ctx, blob.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	return Bytes(Global("Uint8Array").New(buffer)), nil
}

// Bytes returns a copy of a Uint8Array.
func Bytes(array app.Value) []byte {
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}

// Files are written one after the other, and then offered to the player. The browser holds them meanwhile.
type Files struct {
	MediaType string
	parts     [][]any // the Blobs of each file
}

// Next begins a file.
func (f *Files) Next() { f.parts = append(f.parts, nil) }

// Write adds to the file that was begun last.
func (f *Files) Write(data []byte) (int, error) {
	last := &f.parts[len(f.parts)-1]
	*last = append(*last, Global("Blob").New([]any{arrayOf(data)}))
	return len(data), nil
}

// Offer hands the files to the share sheet on a touch screen, and otherwise downloads them.
// name gives each its name by its number from 1. It reports false if the player closed the sheet.
func (f *Files) Offer(ctx context.Context, name func(number, files int) string) bool {
	var list []any
	for i, parts := range f.parts {
		list = append(list, newFile(name(i+1, len(f.parts)), f.MediaType, parts...))
	}
	if Matches("(pointer: coarse)") {
		if err := share(ctx, map[string]any{"files": list}); err == nil || errors.Is(err, ErrSheetClosed) {
			return err == nil
		}
	}
	for _, file := range list {
		download(file.(app.Value))
	}
	return true
}

// Download offers data to the player as a file.
func Download(name, mediaType string, data []byte) { download(newFile(name, mediaType, arrayOf(data))) }

func arrayOf(data []byte) app.Value {
	array := Global("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}

func newFile(name, mediaType string, parts ...any) app.Value {
	return Global("File").New(parts, name, map[string]any{"type": mediaType})
}

func download(file app.Value) {
	url := Global("URL").Call("createObjectURL", file)
	anchor := Global("document").Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", file.Get("name"))
	anchor.Call("click")
	time.AfterFunc(time.Minute, func() { Global("URL").Call("revokeObjectURL", url) })
}

// HasShareSheet reports whether this is a touch screen with a share sheet. A desktop's sheet may have no way to copy.
func HasShareSheet() bool {
	return Global("navigator").Get("share").Truthy() && Matches("(pointer: coarse)")
}

// Share hands text to the system's share sheet.
func Share(ctx context.Context, text string) error { return share(ctx, map[string]any{"text": text}) }

// Copy puts text on the clipboard.
func Copy(ctx context.Context, text string) error {
	clipboard := Global("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return errors.ErrUnsupported
	}
	_, err := Await(ctx, clipboard.Call("writeText", text))
	return err
}

// ErrSheetClosed is the error of a share sheet that the player closed without choosing.
var ErrSheetClosed = errors.New("the player closed the share sheet")

// share opens the system's share sheet.
func share(ctx context.Context, data map[string]any) error {
	navigator := Global("navigator")
	if !navigator.Get("share").Truthy() {
		return errors.ErrUnsupported
	}
	_, err := Await(ctx, navigator.Call("share", data))
	if err != nil && strings.HasPrefix(err.Error(), "AbortError") {
		return ErrSheetClosed
	}
	return err
}
