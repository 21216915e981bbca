package coach

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"

	"quartet/app/features/late/deal"
	"quartet/app/games/twenty48/coach/course"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
)

// lateStart returns the setup of the last stretch to the tile that a mode names.
func lateStart(_ context.Context, request deal.Request) (json.RawMessage, error) {
	target, _ := strconv.Atoi(strings.TrimPrefix(request.Mode, model.Late)) // no late start leads to 0
	setup, err := course.LateStart(target, request.Seed)
	if err != nil {
		return nil, &i18n.Error{Sentence: i18n.T("twenty48.late.unknown")}
	}
	return json.Marshal(setup)
}
