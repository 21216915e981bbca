package rps

import (
	"context"
	"errors"

	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/rules/game"
	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

// coach puts the predictor's findings into words.
type coach struct {
	study *study // of the match that was reviewed last
}

// Hint's detail is a tip.
func (*coach) Hint(ctx context.Context, at referee.Position) (stage.Advice, error) {
	g := gameAt(at)
	if !g.Setup().Adaptive {
		t := tip{Throw: throws[g.Moves()%len(throws)]}
		return stage.Advice{Move: moveOf(t.Throw), Reason: i18n.T("rps.hint.chance"), Detail: t}, nil
	}
	t, err := adviseJob.Call(ctx, g.Rounds())
	if err != nil {
		return stage.Advice{}, err
	}
	reason := i18n.T("rps.hint.unread")
	if t.Sure {
		reason = i18n.T("rps.hint.throw." + nameOf(t.Throw))
	}
	return stage.Advice{Move: moveOf(t.Throw), Reason: reason, Detail: t}, nil
}

func (*coach) Judge(ctx context.Context, before referee.Position, move string, after referee.Position) (*stage.Note, error) {
	if _, isRound := throwOf(move); !isRound {
		return nil, nil
	}
	g := gameAt(before)
	round, _ := latest(gameAt(after))
	s := step{Round: round, Adaptive: g.Setup().Adaptive, Index: g.Moves()}
	verdict, err := judgeJob.Call(ctx, s)
	if errors.Is(err, errLostTrack) {
		s.Earlier = g.Rounds()
		verdict, err = judgeJob.Call(ctx, s)
	}
	if err != nil {
		return nil, err
	}
	advice := stage.Advice{Move: moveOf(verdict.Better), Reason: reasonFor(round, verdict)}
	return &stage.Note{Verdict: verdict.Verdict, Advice: advice}, nil
}

func reasonFor(round rps.Round, v predict.Verdict) string {
	key := "rps.reason.read"
	switch {
	case round.Player == rps.Forfeit:
		key = "rps.reason.forfeit"
	case v.Grade == game.Best && v.Random:
		key = "rps.reason.chance"
	case v.Grade == game.Best:
		key = "rps.reason.unforeseen"
	case v.Random:
		key = "rps.reason.unpunished"
	}
	return i18n.T(key, "chance", i18n.Percent(v.Chance, 0), "better", i18n.T("rps.throw."+nameOf(v.Better)))
}
