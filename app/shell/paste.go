package shell

import (
	"context"
	"errors"
	"io"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/console"
	"quartet/app/engine"
	"quartet/app/features/daily"
	"quartet/app/features/devices"
	"quartet/app/features/paste"
	"quartet/app/features/paste/model"
	"quartet/app/features/wordle"
	"quartet/app/i18n"
	"quartet/app/ui"
)

func newInbox(s *Site) *paste.Inbox {
	return paste.NewInbox(s.env, paste.Host{
		Pages:   s.pageGames,
		Receive: s.Receive,
		Fill:    s.fillDays,
		Import: func(file *io.SectionReader) {
			s.backup.Import(func(context.Context) (*io.SectionReader, error) { return file, nil })
		},
		ImportView: func() app.UI { return &dataCard{Language: i18n.Current(), site: s} },
		Elsewhere:  s.elsewhere,
		Bring:      func(days model.Days) { wordle.Bring(s.env, wordle.Count(days.First, days.Guesses)) },
		HasBrought: func() bool {
			_, brought := wordle.Brought(s.env)
			return brought
		},
	})
}

// Inbox returns what takes a pasted text.
func (s *Site) Inbox() *paste.Inbox { return s.inbox }

func (s *Site) pageGames() map[string]string {
	games := map[string]string{}
	for _, r := range s.routes {
		games[r.path] = ""
		if r.game != nil {
			games[r.path] = r.name
		}
	}
	return games
}

func (s *Site) elsewhere(text string) app.UI {
	for _, entry := range s.entries {
		if draw := entry.Info().Elsewhere; draw != nil {
			return draw(s.env, text)
		}
	}
	return app.Text("")
}

func (s *Site) pastePage() app.UI  { return s.inbox.Page(s.wordleCard) }
func (s *Site) wordleCard() app.UI { return wordle.Card(s.env) }

func (s *Site) wordleStreak() daily.Past {
	r, _ := wordle.Brought(s.env)
	return daily.Past{Until: r.Until, Streak: r.Streak, Longest: r.Best}
}

func pasteLink(id string, look ui.Look) app.UI {
	return ui.Button{ID: id, Label: i18n.T("paste.entry"), Icon: "link", Look: look}.Link(address.Address{Path: paste.Path})
}

// received is what quartet.receive gives: how many were new.
type received struct {
	Games   int `json:"games"`
	Results int `json:"results"`
}

func (s *Site) receiveText(ctx context.Context, _ engine.Engine, args console.Args) (any, error) {
	text, err := args.Text(0, "text")
	if err != nil {
		return nil, err
	}
	find, err := s.inbox.Look(ctx, paste.Text(text))
	if err != nil {
		return nil, err
	}

	var added received
	switch to := address.Parse(find.Link); {
	case find.Export != nil:
		report, err := s.Import(ctx, find.Export, s.backup.report)
		return received{Games: report.Added}, err
	case find.Game != "":
		err = errors.New("a game from elsewhere is only reviewed, and brings nothing")
	case find.Link == "":
		added.Results, err = s.inbox.AddChat(ctx, find)
	case to.Path == devices.Path && to.Link != "":
		added.Results, err = s.ReceiveDevice(ctx, to.Link)
	case s.find(to.Path).game != nil:
		added.Results, err = s.Receive(ctx, to)
	}
	return added, err
}
