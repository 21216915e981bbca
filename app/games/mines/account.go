package mines

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/event"
	"quartet/app/features"
	"quartet/app/features/practice"
	"quartet/app/features/review"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/app/task"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/mines"
)

// accountView is the [address.Address.View] of the screen that accounts for the time
// of a reviewed game or, if the address names none, of the latest wins in its Mode.
const accountView = "speed"

const recentWins = 10

// An accountScreen shows where the time went.
type accountScreen struct {
	env     features.Env
	host    review.Host
	address address.Address

	modes   []ui.Option // that have a win, the one played last first
	mode    string      // of the games
	work    *task.Task[struct{}]
	account model.Account
	err     error

	event.Listeners
}

func openAccount(env features.Env, host review.Host, a address.Address) parts.Screen {
	s := &accountScreen{env: env, host: host, address: a}
	s.work = task.Run(env, s.read).Then(func(_ struct{}, err error) {
		s.err = err
		s.Notify()
	})
	return s
}

// isTimedWin reports whether a game is a timed win at Minesweeper.
func isTimedWin(r saved.Result, log saved.Log) bool {
	return r.Status == game.Won && log.Timed() && strings.HasPrefix(r.Mode, string(mines.Classic))
}

// accountLink leads from the review at an address to its game's account, if it has one.
func accountLink(s *snapshot, at address.Address) (label string, to address.Address) {
	if isTimedWin(s.Game, s.Log) {
		label = i18n.T("mines.account.link")
	}
	at.View, at.Show, at.Try = accountView, "", ""
	return label, at
}

func (s *accountScreen) Close() { s.work.Cancel() }

func (s *accountScreen) read(ctx context.Context) error {
	played, err := s.games(ctx)
	var games []model.LoggedGame
	for _, a := range played {
		if isTimedWin(a.Result(), a.Log) {
			games = append(games, model.LoggedGame{Record: a.PlayedRecord(), Log: a.Until(a.Played)})
		}
	}
	if err != nil || games == nil {
		return err
	}
	s.account, err = model.AccountJob.Call(ctx, s.env.Engine, games)
	return err
}

func (s *accountScreen) games(ctx context.Context) ([]saved.Attempt, error) {
	if s.address.Review != "" {
		a, err := s.host.Reviewed(ctx, s.address)
		s.mode = a.Result().Mode
		return []saved.Attempt{a}, err
	}
	if err := s.env.Store.Ready(ctx); err != nil {
		return nil, err
	}
	for _, mode := range s.env.Store.Modes(model.Name) {
		if strings.HasPrefix(mode, string(mines.Classic)) && s.env.Store.Tally(model.Name, mode).Won > 0 {
			s.modes = append(s.modes, ui.Option{Value: mode, Label: modeName(mode)})
			if s.mode == "" || mode == s.address.Mode {
				s.mode = mode
			}
		}
	}
	return s.env.Wins(ctx, model.Name, s.mode, recentWins)
}

// Page implements [parts.Screen].
func (s *accountScreen) Page() app.UI {
	news := func() (said, focus string) { return strings.Join(s.account.Advice, " "), "#account" }
	return &screenPage{key: fmt.Sprintf("%p %s", s, i18n.Current()), sources: []ui.Source{s}, draw: s.draw, news: news}
}

func (s *accountScreen) draw() app.UI {
	lines := s.account.Advice
	switch {
	case s.err != nil:
		lines = []string{s.host.Explain(s.err)}
	case s.work.Running():
		lines = []string{i18n.T("stage.loading")}
	case lines == nil:
		lines = []string{i18n.T("mines.account.none")}
	}
	choice := ui.Choice{ID: "account-mode", Label: i18n.T("mines.account.board"), Options: s.modes, Value: s.mode, Choose: s.choose}
	recent := ui.Button{ID: "account-recent", Label: i18n.T("mines.account.recent")}
	return ui.Block("article stack school", ui.Card(i18n.T("mines.account.title"),
		ui.When(len(s.modes) > 0, choice.Select),
		app.Div().ID("account").TabIndex(-1).Body(ui.Each(lines, func(line string) app.UI { return ui.Text("p", line) })...),
		ui.When(!s.work.Running(), s.remedies),
		ui.When(s.account.Parts != nil, s.chart),
		ui.Block("row",
			ui.When(s.address.Review != "", func() app.UI { return recent.Link(recentAccount(s.mode)) }),
			ui.Button{ID: "account-close", Label: i18n.T("action.close"), Do: s.leave}.UI(),
		),
	))
}

// remedies leads to the exercise for the part that would save most, and to its longest wait in the review.
func (s *accountScreen) remedies() app.UI {
	exercise := address.Address{Path: model.Path, Drill: s.account.Drill, Show: s.account.Show}
	train := ui.Button{ID: "account-exercise", Label: i18n.T("mines.account.exercise"), Look: ui.Primary}
	if exercise.Drill == "" {
		exercise.View, train.Label = rushView, i18n.T("mines.account.rush")
	}
	wait := s.address
	wait.View, wait.Show = address.AllMoves, strconv.Itoa(s.account.SlowestMove)
	see := ui.Button{ID: "account-slowest", Label: s.account.Slowest}
	return ui.Block("row",
		train.Link(exercise),
		ui.When(wait.Review != "" && see.Label != "", func() app.UI { return see.Link(wait) }),
	)
}

func (s *accountScreen) chart() app.UI {
	var bars []ui.Bar
	for _, part := range s.account.Parts {
		share := float64(part.Millis) / float64(max(s.account.Parts[0].Millis, 1))
		bars = append(bars, ui.Bar{Label: part.Label, Value: i18n.Seconds(part.Millis), Share: share, Strong: part.SavesMost})
	}
	return ui.Block("stack",
		ui.Bars(s.account.Caption, bars),
		ui.When(s.account.Next != "", func() app.UI { return ui.Text("p", s.account.Next) }),
		ui.Text("p#account-key.muted", s.account.Key),
	)
}

// recentAccount returns the address of the latest wins in a mode or, with none, in the one that was played last.
func recentAccount(mode string) address.Address {
	return address.Address{Path: model.Path, View: accountView, Mode: mode}
}

func (s *accountScreen) choose(mode string) { s.env.History.Push(recentAccount(mode)) }

func (s *accountScreen) leave() { s.env.History.Back(address.Address{Path: practice.Path}) }
