package store

import (
	"encoding/json"
	"reflect"
	"testing"

	"quartet/app/saved"
)

func TestAGameIsReadAsPackageJSONReadsIt(t *testing.T) {
	for _, text := range []string{
		`{"id":"a"}`,
		`{"id":"a","own":"b","lines":[{"id":"a","game":"word","setup":{},"moves":["CRANE","\u00c5\"K"],"played":1,"draft":"S"}]}`,
		`{"id":"a","lines":[{"moves":[]},{"moves":null},{},{"moves":["up"],"replaced":[{"after":0,"moves":["down"]}]}]}`,
		`{"id":"a","lines":[{"moves":["up",1,"down"]}]}`,
		`{"id":"a","lines":[{"moves":"up"}]}`,
		`{"id":"a","lines":[{"moves":["up"`,
	} {
		var want saved.Game
		wantErr := json.Unmarshal([]byte(text), &want)
		got, err := unmarshalGame(text)
		if (err != nil) != (wantErr != nil) || err == nil && !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v and %v, want %+v and %v", text, got, err, want, wantErr)
		}
	}
}
