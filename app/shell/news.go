package shell

import (
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/stage"
	"quartet/rules/game"
)

// shortestRun is the fewest wins in a row that are worth a word.
const shortestRun = 3

// news returns what sets a finished game apart from the player's earlier ones. A record or a first comes before a streak.
func (e *entry[P, D]) news(r saved.Result) (news []stage.News) {
	before, known := e.env.Store.TallyBefore(r)
	if _, counts := r.Unaided(); !counts || !known || !r.Over || r.Assisted {
		return nil
	}
	measure := e.measure(r.Mode)
	value, measured := measure.Of(r)
	best, hasBest := before.Best(measure)
	switch won := r.Status == game.Won; {
	case measured && hasBest && before.Played > 0 && measure.Better(value, best) &&
		e.recordText(r, best) != e.score(r):
		news = append(news, stage.News{Title: i18n.T("news.record"), Value: e.score(r), Before: e.recordText(r, best)})
	case won && before.Won == 0:
		news = append(news, stage.News{Title: i18n.T("news.first"), Value: e.modeName(r.Mode)})
	case won && r.Purpose == saved.Free && before.Streak == before.Longest && before.Streak+1 >= shortestRun:
		news = append(news, stage.News{
			Title:  i18n.T("stats.longest"),
			Value:  i18n.Number(before.Streak + 1),
			Before: i18n.Number(before.Longest),
		})
	}

	if r.Purpose != saved.Daily || e.info.Daily == nil {
		return news
	}
	if days, longest := e.info.Daily.Milestone(e.env, r); days > 0 {
		milestone := stage.News{Title: i18n.T("daily.streak"), Value: i18n.Number(days)}
		if longest > 0 {
			milestone.Title, milestone.Before = i18n.T("daily.longest"), i18n.Number(longest)
		}
		news = append(news, milestone)
	}
	return news
}

// recordText writes an earlier record as r's own score is written, whether that is moves, a time or points.
func (e *entry[P, D]) recordText(r saved.Result, record int) string {
	r.Played, r.Millis, r.Score = record, record, record
	return e.score(r)
}
