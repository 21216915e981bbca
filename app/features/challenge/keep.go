package challenge

import (
	"context"
	"slices"

	"quartet/app/features"
	"quartet/app/limit"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/rules/game"
)

// Keep stores the results that a link has for a start, notes who sent them, and returns how many of the friends' were new.
func Keep(ctx context.Context, env features.Env, start saved.Start, l link.Link) (news int) {
	known, _ := env.Store.Game(ctx, start.ID()) // without the database, all is merged when that returns
	people := env.Store.People()
	brought := saved.Game{ID: known.ID}
	if known.SetBy == "" {
		brought.SetBy = l.SetBy
	}

	for _, side := range l.Sides() {
		report := side.Claim.Report(start, side.ID())
		isOwn := people.IsSelf(report.Player)
		if isOwn && start.Daily != "" {
			continue
		}
		report.Stamp = stampAfter(known, report.Player)
		brought.Reports = append(brought.Reports, report)

		merged := saved.MergeGames(known, saved.Game{Reports: []saved.Report{report}})
		isNew := !slices.Equal(merged.Reports, known.Reports)
		if isOwn {
			continue
		}
		if isNew {
			news++
		}
		if people.NameOf(report.Player) == "" || isNew && side.Player == l.Player { // an old link does not bring back an old name
			people.Meet(report.Player, side.Sender)
		}
	}
	if !brought.Empty() {
		env.Store.Add(brought)
	}
	return news
}

// stampAfter returns the stamp for a player's new result. It is that of their known result, so that a merge
// compares the two by content. If that result was removed the stamp is later, so that the new one stands.
func stampAfter(known saved.Game, player string) saved.Stamp {
	for _, old := range known.Reports {
		switch {
		case old.Player != player:
		case old.Removed:
			return saved.Stamp{Edited: old.Edited + 1}
		default:
			return old.Stamp
		}
	}
	return saved.Stamp{}
}

// CheckClaim returns an error unless a claim, which may be nil, agrees with its moves from the start of a record.
func CheckClaim[P session.Position[P], D any](rules *session.Rules[P, D], start game.Record, claim *saved.Claim) error {
	switch {
	case claim == nil:
		return nil
	case !claim.Valid():
		return link.ErrFalseClaim
	case claim.Moves == "":
		return nil
	}
	if err := limit.Check(limit.Claim, len(claim.Moves), limit.MaxClaim); err != nil {
		return err
	}
	start.Moves = claim.MoveList()
	line, err := session.NewTimeline(rules, start)
	if err != nil {
		return link.ErrFalseClaim
	}
	end := line.At(line.Len()).Outcome()
	if end.Status != claim.Status || end.Score != claim.Score || line.Len() != claim.Played {
		return link.ErrFalseClaim
	}
	return nil
}
