package console

import (
	"encoding/json"
	"testing"
)

func TestTextReadsAsJSONDoes(t *testing.T) {
	for _, quoted := range []string{`""`, `"á 🟩"`, `"a\r\n\"b\"\\"`, `"\u003c\u00e9\b"`, `"\ud83d\udfe9 \ud83d"`, `"a\/b"`} {
		var want string
		if err := json.Unmarshal([]byte(quoted), &want); err != nil {
			t.Fatal(err)
		}
		if got, err := (Args{json.RawMessage(quoted)}).Text(0, "text"); got != want || err != nil {
			t.Errorf("%s gives %q and %v, want %q", quoted, got, err, want)
		}
	}
}
