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
	l.Lesson = func() string { return i18n.T("word.drill.lesson." + l.Name) }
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

// judgeFit takes any accepted word that agrees with the clues, however rare.
func (h *handler) judgeFit(ctx context.Context, at *model.Position, move string) (verdict, error) {
	guess, err := h.accepted(ctx, at, move)
	if err != nil {
		return verdict{}, err
	}
	if broken := word.Strict.Check(at.Rows(), guess); broken != nil {
		return verdict{Reason: i18n.T("word.drill.fit.wrong", "word", guess) + " " + model.Explain(broken)}, nil
	}
	return verdict{Right: true, Reason: i18n.T("word.try.fits", "word", guess)}, nil
}

func (h *handler) solveFit(ctx context.Context, at *model.Position) (advice, error) {
	left, _, err := h.wordsLeft(ctx, at)
	if err != nil {
		return advice{}, err
	}
	known := drill.Gather(at.Rows())
	key := "word.drill.fit.placed"
	if len(known.Loose) > 0 {
		key = "word.drill.fit.loose"
	}
	reason := i18n.T(key, "pattern", spaced(known.Pattern, "\u00a0"), "letters", spaced(known.Loose, ", "), "word", left[0])
	return advice{Move: left[0], Reason: reason}, nil
}

// judgeDoubles is judgeFit, with a word on the doubled letter once it is found.
func (h *handler) judgeDoubles(ctx context.Context, at *model.Position, move string) (verdict, error) {
	v, err := h.judgeFit(ctx, at, move)
	if v.Right {
		v.Reason = sentences(v.Reason, doubling(at, at.Language.Fold(move)))
	}
	return v, err
}

func (h *handler) solveDoubles(ctx context.Context, at *model.Position) (advice, error) {
	a, err := h.solveFit(ctx, at)
	a.Reason = sentences(i18n.T("word.try.fits", "word", a.Move), doubling(at, a.Move))
	if letter := drill.Doubled(a.Move); letter != 0 {
		a.Detail = &model.Detail{Letters: string(letter)}
	}
	return a, err
}

// doubling says what a word that fits shows about doubled letters, or "".
func doubling(at *model.Position, guess string) string {
	if letter := drill.Doubled(guess); letter != 0 {
		return i18n.T("word.drill.doubles.twice", "letter", string(letter))
	}
	if letter := drill.OnlyOnce(at.Rows()); letter != 0 {
		return i18n.T("word.drill.doubles.once", "letter", string(letter))
	}
	return ""
}

// judgeTrap takes any accepted word that would show another row for each word that is left.
func (h *handler) judgeTrap(ctx context.Context, at *model.Position, move string) (verdict, error) {
	guess, err := h.accepted(ctx, at, move)
	if err != nil {
		return verdict{}, err
	}
	trap, _, err := h.wordsLeft(ctx, at)
	if err != nil {
		return verdict{}, err
	}
	if alike := drill.Confused(trap, guess); alike != nil {
		reason := i18n.T("word.drill.trap.wrong", "word", guess, "words", listed(alike))
		return verdict{Reason: reason, Detail: &model.Detail{Left: sorted(trap), Alike: alike}}, nil
	}
	reason := i18n.T("word.drill.trap.right", "word", guess)
	return verdict{Right: true, Reason: reason, Detail: &model.Detail{Left: sorted(trap)}}, nil
}

func (h *handler) solveTrap(ctx context.Context, at *model.Position) (advice, error) {
	trap, maker, err := h.wordsLeft(ctx, at)
	if err != nil {
		return advice{}, err
	}
	answers := maker.Separating(trap)
	if len(answers) == 0 {
		return advice{}, errNoDrill
	}
	slices.Sort(trap)
	guess, letters := answers[0], drill.Differing(trap)
	reason := i18n.T("word.drill.trap.all", "word", guess, "letters", spaced(letters, ", "))
	if untested := drill.Untested(letters, guess); len(untested) > 0 {
		spare := slices.Index(letters, untested[0])
		letters = slices.Delete(letters, spare, spare+1)
		reason = i18n.T("word.drill.trap.most", "word", guess, "letters", spaced(letters, ", "), "last", trap[spare])
	}
	return advice{Move: guess, Reason: reason, Detail: &model.Detail{Left: trap, Letters: string(letters)}}, nil
}

// sorted returns words in an order that tells nothing of which is hidden.
func sorted(words []string) []string { return slices.Sorted(slices.Values(words)) }

func listed(words []string) string { return strings.Join(sorted(words), ", ") }

func spaced(letters []rune, separator string) string {
	return strings.Join(strings.Split(string(letters), ""), separator)
}
