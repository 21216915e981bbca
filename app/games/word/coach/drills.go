package coach

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"quartet/app/engine"
	"quartet/app/features/practice/exercise"
	"quartet/app/games/word/coach/drill"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/coach"
)

type advice = engine.Advice[*model.Detail]

// errNoDrill is the error for a position that claims to be a drill, but does not pose its question.
var errNoDrill = errors.New("the position is not one of this drill's")

type lesson = exercise.Drill[*model.Position, *model.Detail]

// drills returns the game's course.
func (h *handler) drills() []lesson {
	return []lesson{
		h.complete(lesson{Name: drill.Opener, Judge: h.judgeOpener, Solve: h.solveOpener}, coach.Repeated, coach.Weak),
		h.complete(lesson{Name: drill.Clues, Judge: h.judgeFit, Solve: h.solveFit}, coach.Ignored),
		h.complete(lesson{Name: drill.Doubles, Judge: h.judgeDoubles, Solve: h.solveDoubles}),
		h.complete(lesson{Name: drill.Fit, Judge: h.judgeFit, Solve: h.solveFit}, coach.Ignored, coach.Unlikely),
		h.complete(lesson{Name: drill.Trap, Judge: h.judgeTrap, Solve: h.solveTrap}, coach.Trapped),
		h.complete(lesson{Name: drill.Spend, Judge: h.judgeSpend, Solve: h.solveSpend}, coach.Trapped, coach.Weak),
	}
}

// complete adds what all lessons have alike, and the mistakes that this one mends.
func (h *handler) complete(l lesson, mends ...coach.Cause) lesson {
	l.Length, l.Make = drill.Length, h.makeDrill
	l.Title = func() string { return i18n.T("word.drill.title." + l.Name) }
	l.Rule = func() string { return i18n.T("word.drill.lesson." + l.Name) }
	for _, cause := range mends {
		l.Mends = append(l.Mends, string(cause))
	}
	return l
}

// makerFor waits for a language's word list, and returns a maker of drills from it.
func (h *handler) makerFor(ctx context.Context, code string) (*drill.Maker, error) {
	list, err := h.listFor(ctx, code, drill.Letters)
	if err != nil {
		return nil, err
	}
	if h.makers[list] == nil {
		maker, err := drill.NewMaker(list)
		if err != nil {
			return nil, err
		}
		h.makers[list] = maker
	}
	return h.makers[list], nil
}

func (h *handler) makeDrill(ctx context.Context, request exercise.Request) (record game.Record, task string, err error) {
	maker, err := h.makerFor(ctx, request.Language)
	if err != nil {
		return record, "", err
	}
	d, err := maker.Make(request.Drill, request.Seed, request.Number)
	if err != nil {
		return record, "", err
	}
	for _, row := range d.Rows {
		record.Moves = append(record.Moves, row.Word())
	}
	record.Setup, err = json.Marshal(word.Setup{Answer: d.Hidden, Rule: word.Normal, Lang: request.Language})
	return record, drillTask(request.Drill, d, maker), err
}

func drillTask(set string, d drill.Drill, maker *drill.Maker) string {
	switch set {
	case drill.Opener:
		return i18n.T("word.drill.opener.task", "words", choices(maker, d.Hidden))
	case drill.Doubles:
		return i18n.T("word.drill.doubles.task")
	case drill.Trap:
		return i18n.T("word.drill.trap.task", "words", listed(maker.Left(d.Rows)))
	case drill.Spend:
		return i18n.T("word.drill.spend.task", "words", listed(maker.Left(d.Rows)), "number", word.MaxGuesses-len(d.Rows))
	}
	return i18n.T("word.drill.fit.task")
}

// wordsLeft returns the plausible words that fit a drill's position, and its maker.
func (h *handler) wordsLeft(ctx context.Context, at *model.Position) ([]string, *drill.Maker, error) {
	maker, err := h.makerFor(ctx, at.Language.Code)
	if err != nil {
		return nil, nil, err
	}
	left := maker.Left(at.Rows())
	if len(left) == 0 || at.Length() != drill.Letters {
		return nil, nil, errNoDrill
	}
	return left, maker, nil
}

// accepted returns a try as the game spells it, and refuses what the game would.
func (h *handler) accepted(ctx context.Context, at *model.Position, move string) (string, error) {
	guess, _, err := model.Rules(&h.lists).Validate(ctx, at, "", move)
	if err != nil {
		return "", &i18n.Error{Sentence: model.Explain(err), Cause: err}
	}
	return guess, nil
}

// sorted returns words in an order that tells nothing of which is hidden.
func sorted(words []string) []string { return slices.Sorted(slices.Values(words)) }

func listed(words []string) string { return strings.Join(sorted(words), ", ") }

func spaced(letters []rune, separator string) string {
	return strings.Join(strings.Split(string(letters), ""), separator)
}
