package browser

import (
	"context"
	"errors"
	"fmt"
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
	array := Global("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data, nil
}

// Download offers data to the player as a file.
func Download(name, mediaType string, data []byte) {
	array := Global("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	url := Global("URL").Call("createObjectURL", Global("Blob").New([]any{array}, map[string]any{"type": mediaType}))
	anchor := Global("document").Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", name)
	anchor.Call("click")
	time.AfterFunc(time.Minute, func() { Global("URL").Call("revokeObjectURL", url) })
}

// Share hands text to the system's share sheet or, failing that, to the
// clipboard. It waits, and reports whether the clipboard was used.
func Share(text string) (copied bool, err error) {
	navigator := Global("navigator")
	if navigator.Get("share").Truthy() {
		_, err := Await(navigator.Call("share", map[string]any{"text": text}))
		if err == nil || strings.HasPrefix(err.Error(), "AbortError") { // the player closed the sheet
			return false, nil
		}
	}
	if !navigator.Get("clipboard").Truthy() {
		return false, errors.New("the browser has no clipboard")
	}
	_, err = Await(navigator.Get("clipboard").Call("writeText", text))
	return err == nil, err
}
