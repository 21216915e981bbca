package shell

import (
	"context"
	"errors"

	"quartet/app/backup"
	"quartet/app/browser"
	"quartet/app/day"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/store"
)

// importOutcome tells the player what an import has added and left out, or why it stopped.
func (s *Site) importOutcome(report backup.Report, err error) string {
	sentence := i18n.T("import.added", "count", report.Added)
	switch {
	case err != nil && report.Added == 0:
		return i18n.T(refusalKey(err)) + " " + i18n.T("import.unchanged")
	case err != nil:
		return i18n.T(refusalKey(err)) + " " + sentence + " " + i18n.T("import.again")
	case report.Added == 0 && report.TooLarge == nil:
		sentence = i18n.T("import.nothing")
	}
	sentence += s.leftOut(report.TooLarge)
	if report.Puzzles > 0 {
		sentence += " " + i18n.T("import.puzzles", "count", report.Puzzles)
	}
	if report.Aside > 0 {
		sentence += " " + i18n.T("import.aside", "count", report.Aside)
	}
	if len(report.Settings) > 0 {
		sentence += " " + i18n.T("import.settings")
	}
	return sentence
}

// mostNamed is how many of the games that an import has left out are named.
const mostNamed = 3

// leftOut names the games that are past a limit, each with its limit and after a space.
func (s *Site) leftOut(games []backup.TooLarge) (sentences string) {
	for _, g := range games[:min(len(games), mostNamed)] {
		title, date := saved.CleanName(g.Game), saved.CleanName(g.Began)
		if s.Entry(g.Game) != nil {
			title = i18n.T(g.Game + ".title")
		}
		if d, err := day.Parse(g.Began); err == nil {
			date = i18n.Date(d.Time())
		}
		sentences += " " + i18n.T("import.leftOut", "game", title, "date", date, "id", saved.CleanName(g.ID))
		sentences += " " + g.Limit.Sentence()
	}
	if more := len(games) - mostNamed; more > 0 {
		sentences += " " + i18n.T("import.moreLeftOut", "count", more)
	}
	return sentences
}

func refusalKey(err error) string {
	switch {
	case errors.Is(err, context.Canceled):
		return "import.cancelled"
	case errors.Is(err, browser.ErrTooLarge):
		return "import.tooLarge"
	case errors.Is(err, backup.ErrNotExport):
		return "import.notExport"
	case errors.Is(err, backup.ErrCutFile):
		return "import.cut"
	case errors.Is(err, backup.ErrNewerFile):
		return "import.newer"
	case errors.Is(err, store.ErrUnavailable):
		return "import.unavailable"
	case errors.Is(err, store.ErrUnsaved):
		return "import.unsaved"
	}
	return "import.unreadable"
}
