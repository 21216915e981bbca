package shell

import (
	"context"
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/console"
	"quartet/app/engine"
	"quartet/app/features/devices"
	"quartet/app/features/practice"
	"quartet/app/features/rush"
	"quartet/app/features/wordle"
	"quartet/app/i18n"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/task"
	"quartet/app/ui"
)

// travelling names the buckets whose entries go in a link to another device.
// [outsideRules.Accepts] checks those that arrive.
var travelling = []string{wordle.Bucket, practice.LessonsBucket, rush.RecordsBucket}

func newDevices(s *Site) *devices.Devices {
	d := &devices.Devices{
		Env:     s.env,
		Apart:   s.host.Traits.Apart(),
		Buckets: travelling,
		Accepts: outsideRules{s}.Accepts,
		OnAdded: s.seekPersistence,
	}
	for _, entry := range s.entries {
		info := entry.Info()
		if info.Stats == nil {
			continue
		}
		isDaily := func(mode string) bool {
			return info.Daily != nil && (!info.Daily.HasModes() || info.Daily.Options(mode) != nil)
		}
		d.Games = append(d.Games, devices.Game{
			Name:    info.Name,
			Measure: info.Stats.Measure,
			Guesses: info.Stats.Guesses,
			IsDaily: isDaily,
			Figures: info.Stats.Figures,
			Highest: info.Stats.Highest,
			Lowest:  info.Stats.Lowest,
		})
	}
	return d
}

// Devices returns what makes and takes the links between the player's devices.
func (s *Site) Devices() *devices.Devices { return s.devices }

// ReceiveDevice adds what another device's link brings, as agreeing on its page does. It returns how many results were new.
func (s *Site) ReceiveDevice(ctx context.Context, fragment string) (added int, err error) {
	offer, err := s.devices.Preview(ctx, fragment)
	if err == nil {
		err = s.devices.Accept(ctx, offer)
	}
	if err != nil {
		return 0, err
	}
	return offer.Results(), nil
}

// fillDay takes the result in a daily link if the player sent it from another device, and returns how many were new.
func (s *Site) fillDay(ctx context.Context, start saved.Start, side link.Side) (added int) {
	if side.Claim == nil || !s.env.Store.People().IsSelf(side.Player) {
		return 0
	}
	return s.fillDays(ctx, []saved.Report{side.Claim.Report(start, "")})
}

// fillDays takes results that the player has shared, says so, and returns how many were new.
func (s *Site) fillDays(ctx context.Context, reports []saved.Report) (added int) {
	receipt, _ := s.devices.Fill(ctx, reports) // storage that fails has a notice of its own
	if receipt.Key != "" {
		s.notices.filled = receipt
		s.notices.again(filledNotice)
	}
	return receipt.Results
}

// TakeBackLast takes back the results that the player's own links have just added.
func (s *Site) TakeBackLast() {
	task.Run(s.env, func(ctx context.Context) error {
		return s.env.Store.Undo(ctx, s.notices.filled.Key)
	}).Then(func(_ struct{}, err error) {
		if err == nil {
			s.notices.withdraw(filledNotice)
		}
	})
}

// adviseOnLink says how to get a link into the app, if this browser lacks the game that its page needs.
func (s *Site) adviseOnLink(a address.Address) {
	if !s.host.Traits.Apart() || s.route.game == nil {
		return
	}
	route := s.route
	task.Run(s.env, func(ctx context.Context) error {
		if s.lacksGame(ctx, a) && s.route == route {
			s.notices.link = s.env.Origin + a.String()
			s.notices.again(apartNotice)
		}
		return nil
	})
}

// lacksGame reports whether an address needs games or results of the player's that this browser does not have.
func (s *Site) lacksGame(ctx context.Context, a address.Address) bool {
	st := s.env.Store
	lacks := func(id string) bool {
		if id == "" {
			return false
		}
		_, err := st.Find(ctx, id)
		return errors.Is(err, store.ErrNotFound)
	}
	if a.Link == "" {
		return lacks(a.Game) || lacks(a.Review)
	}
	l, err := link.Parse(a.Link)
	switch {
	case err != nil || st.Ready(ctx) != nil:
		return false
	case a.Daily != "": // its comparison is with the player's own days
		return st.Count() == 0
	case l.Answers != nil:
		return !st.People().IsSelf(l.Answers.Player)
	}
	return lacks(l.ReplyTo) || (l.SetBy != "" && l.SetBy != l.Player && !st.People().IsSelf(l.SetBy))
}

// wayOut draws a button to the page with the link that takes the games out of a chat app's browser.
func wayOut(id string) app.UI {
	return ui.PageLink(id, i18n.T("data.wayOut"), devices.Path)
}

func (s *Site) devicesCard() app.UI {
	return ui.Card(i18n.T("devices.title"),
		ui.Paragraph("muted", i18n.T("devices.description")),
		ui.Block("row",
			ui.PageLink("devices", i18n.T("devices.show"), devices.Path),
			ui.When(s.canInstall(), func() app.UI { return s.installButton("install") }),
		),
	)
}

// transfer is quartet.transfer.
func (s *Site) transfer(ctx context.Context, _ engine.Engine, _ console.Args) (any, error) {
	packed, err := s.devices.Link(ctx)
	return packed.URL, err
}

// dailyFigures is quartet.daily.
func (s *Site) dailyFigures(ctx context.Context, _ engine.Engine, args console.Args) (any, error) {
	var name string
	if err := args.Need(0, "the game's name", &name); err != nil {
		return nil, err
	}
	entry := s.Entry(name)
	if entry == nil || entry.Info().Daily == nil {
		return nil, fmt.Errorf("%q is not one of the games that have a daily game", name)
	}
	results, err := s.env.Store.ReadResults(ctx, store.Dailies(name))
	var t saved.Tally
	for _, r := range results {
		t.Add(r, nil)
	}
	streak, best := entry.Info().Daily.Days(s.env).Streaks(s.env.Today())
	return map[string]int{"played": t.Played, "won": t.Won, "streak": streak, "bestStreak": best}, err
}
