package paste

import (
	"cmp"
	"context"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/features/paste/model"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/rules/game"
)

// fromChat is the source of a result that was read from a text.
const fromChat = "chat"

// gamesPerBatch is how many games go into the database at once. The page draws between two batches.
const gamesPerBatch = 100

// AddChat stores the names and results of a chat, and says how many results were new.
func (in *Inbox) AddChat(ctx context.Context, find *Find) (added int, err error) {
	st := in.env.Store
	var games []saved.Game
	place := map[string]int{}
	entries := st.Entries()
	keep := func(r saved.Report) {
		if known := entries[store.PeopleBucket+"/"+r.Player]; known.Removed { // a friend who was removed comes back whole
			r.Edited = known.Edited + 1
		}
		if _, has := place[r.ID]; !has {
			place[r.ID] = len(games)
			games = append(games, saved.Game{ID: r.ID})
		}
		g := &games[place[r.ID]]
		g.Reports = append(g.Reports, r)
	}
	for _, m := range find.Members {
		in.meet(find, m)
		addWordles(m, keep)
		if !st.People().IsSelf(m.ID) {
			addResults(m, keep)
		}
	}

	for len(games) > 0 && err == nil {
		batch := store.Batch{Games: games[:min(len(games), gamesPerBatch)]}
		games = games[len(batch.Games):]
		var n int
		n, err = st.Merge(batch).Wait(ctx)
		added += n
	}
	added += in.host.Fill(ctx, ownResults(find.Members))
	for _, to := range find.Challenges {
		n, _ := in.host.Receive(ctx, address.Parse(to)) // one that the rules refuse brings nothing
		added += n
	}
	return added, cmp.Or(err, st.FinishMerging(ctx))
}

// meet notes who a member is. What the player has said of them on the Friends page stands.
func (in *Inbox) meet(find *Find, m model.Member) {
	people := in.env.Store.People()
	person, _ := people.Get(m.ID)
	switch {
	case m.ID == saved.Self:
		return
	case m.ID == find.Picked:
		if !people.IsSelf(m.ID) {
			people.Put(m.ID, saved.Person{Name: m.Name, Same: saved.Self})
		}
		if find.Bring && m.Wordle.Guesses != "" {
			in.host.Bring(m.Wordle)
		}
		return
	case m.ID == find.Self && person.Same != "": // they were picked by mistake
		people.Put(m.ID, saved.Person{Name: m.Name})
	}
	people.Meet(m.ID, m.Name)
	if m.Player != "" && m.Player != saved.Self {
		people.Meet(m.Player, m.Signed)
		if person.Same == "" {
			people.Join(m.ID, m.Player)
		}
	}
}

func addWordles(m model.Member, keep func(saved.Report)) {
	for i, mark := range []byte(m.Wordle.Guesses) {
		c := saved.Claim{Status: game.Won, Played: int(mark - '0')}
		switch mark {
		case model.Missed:
			continue
		case model.Lost:
			c = saved.Claim{Status: game.Lost, Played: 6}
		}
		c.Score = c.Played
		date := (m.Wordle.First + day.Day(i)).String()
		r := c.Report(saved.Start{Game: model.Wordle, Mode: model.Wordle, Daily: date}, m.ID)
		r.Source = fromChat
		keep(r)
	}
}

func addResults(m model.Member, keep func(saved.Report)) {
	for _, result := range m.Results {
		r := result.Report(result.Start(), cmp.Or(m.Player, m.ID))
		if !result.Linked {
			r.Player, r.Source = m.ID, fromChat
		}
		if r.Player != saved.Self {
			keep(r)
		}
	}
}

// ownResults returns the daily results in links that one of the player's ids has signed.
func ownResults(members []model.Member) (reports []saved.Report) {
	for _, m := range members {
		for _, result := range m.Results {
			if result.Linked && cmp.Or(m.Player, m.ID) == saved.Self {
				reports = append(reports, result.Report(result.Start(), ""))
			}
		}
	}
	return reports
}
