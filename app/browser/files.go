package browser

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Fetch waits for a file of the site, given its plain name such as "words/en-5.txt", or until ctx is done.
func Fetch(ctx context.Context, name string) ([]byte, error) {
	controller := Global("AbortController").New()
	defer context.AfterFunc(ctx, func() { controller.Call("abort") })()
	response, err := Await(app.Window().Call("fetch", Host().Call("asset", name), map[string]any{"signal": controller.Get("signal")}))
	if err != nil {
		return nil, fmt.Errorf("fetching %s: %w", name, err)
	}
	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("fetching %s: status %d", name, response.Get("status").Int())
	}
	return contents(response)
}

// ErrTooLarge is the error for a file that is over its limit.
var ErrTooLarge = errors.New("the file is too large")

// ReadFile waits for the contents of a File, unless it has more than limit bytes.
func ReadFile(file app.Value, limit int) ([]byte, error) {
	if file.Get("size").Float() > float64(limit) {
		return nil, ErrTooLarge
	}
	return contents(file)
}

// ReadText is like [ReadFile] for text, which is in UTF-8 unless a byte order mark says otherwise.
func ReadText(file app.Value, limit int) (string, error) {
	if file.Get("size").Float() > float64(limit) {
		return "", ErrTooLarge
	}
	reader := Global("FileReader").New()
	reader.Call("readAsText", file)
	if err := outcome(reader, "load", "error"); err != nil {
		return "", err
	}
	return reader.Get("result").String(), nil
}

func contents(blob app.Value) ([]byte, error) {
	buffer, err := Await(blob.Call("arrayBuffer"))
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

// SaveFiles hands files, by name, to the share sheet on a touch screen, and
// otherwise downloads them. It waits, and reports false if the player closed the sheet.
func SaveFiles(mediaType string, files map[string][]byte) bool {
	var list []any
	for _, name := range slices.Sorted(maps.Keys(files)) {
		list = append(list, newFile(name, mediaType, files[name]))
	}
	if Matches("(pointer: coarse)") {
		if err := share(map[string]any{"files": list}); err == nil || errors.Is(err, errSheetClosed) {
			return err == nil
		}
	}
	for _, file := range list {
		download(file.(app.Value))
	}
	return true
}

// Download offers data to the player as a file.
func Download(name, mediaType string, data []byte) { download(newFile(name, mediaType, data)) }

func newFile(name, mediaType string, data []byte) app.Value {
	array := Global("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return Global("File").New([]any{array}, name, map[string]any{"type": mediaType})
}

func download(file app.Value) {
	url := Global("URL").Call("createObjectURL", file)
	anchor := Global("document").Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", file.Get("name"))
	anchor.Call("click")
	time.AfterFunc(time.Minute, func() { Global("URL").Call("revokeObjectURL", url) })
}

// Share hands text to the system's share sheet or, failing that, to the
// clipboard. It waits, and reports whether the clipboard was used.
func Share(text string) (copied bool, err error) {
	if err := share(map[string]any{"text": text}); err == nil || errors.Is(err, errSheetClosed) {
		return false, nil
	}
	navigator := Global("navigator")
	if !navigator.Get("clipboard").Truthy() {
		return false, errors.New("the browser has no clipboard")
	}
	_, err = Await(navigator.Get("clipboard").Call("writeText", text))
	return err == nil, err
}

var errSheetClosed = errors.New("the player closed the share sheet")

// share waits for the system's share sheet.
func share(data map[string]any) error {
	navigator := Global("navigator")
	if !navigator.Get("share").Truthy() {
		return errors.ErrUnsupported
	}
	_, err := Await(navigator.Call("share", data))
	if err != nil && strings.HasPrefix(err.Error(), "AbortError") {
		return errSheetClosed
	}
	return err
}
