// Package paste is the one field that takes whatever a player has on the
// clipboard: a link, a group's chat, an export, or a game from elsewhere.
package paste

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/engine"
	"quartet/app/event"
	"quartet/app/features"
	"quartet/app/features/paste/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/task"
)

// Path is where the Paste page is.
const Path = "/paste"

// A Host is the rest of the site, to which an inbox hands what it finds.
type Host struct {
	// Pages returns the name of each page's game, or "", by its path.
	Pages func() map[string]string
	// Receive stores what a link brings, and says how many results were new.
	Receive func(context.Context, address.Address) (int, error)
	// Fill stores the daily results in the player's own links, and says how many were new.
	Fill func(context.Context, []saved.Report) int
	// Import begins to import an export, and ImportView shows how that goes.
	Import     func(*io.SectionReader)
	ImportView func() app.UI
	// Elsewhere draws the form that leads from the text of a game to its review.
	Elsewhere func(text string) app.UI
	// Bring keeps the player's own results at Wordle. HasBrought reports whether any are kept.
	Bring      func(model.Days)
	HasBrought func() bool
}

// A Source gives a text or a file.
type Source func(context.Context) (*io.SectionReader, error)

// Text returns a text as a source.
func Text(text string) Source {
	return func(context.Context) (*io.SectionReader, error) {
		return io.NewSectionReader(strings.NewReader(text), 0, int64(len(text))), nil
	}
}

// A Find is what a source has, with what the player has chosen to do with it.
type Find struct {
	model.Found
	Export *io.SectionReader // nil unless it is one

	Picked string // the id of the member who is the player, or ""
	Bring  bool   // their results at Wordle come along
}

// An Inbox shows what was found in a source, and adds it when the player agrees.
type Inbox struct {
	env  features.Env
	host Host

	work      *task.Task[struct{}]
	find      *Find // nil unless something waits for the player
	err       error
	added     int    // how many of a chat's results were new
	table     string // the address that shows them; "" until a chat has been added
	importing bool

	event.Listeners
}

// NewInbox returns an empty inbox.
func NewInbox(env features.Env, host Host) *Inbox { return &Inbox{env: env, host: host} }

// Clear forgets what was found, and stops any reading.
func (in *Inbox) Clear() {
	in.work.Cancel()
	in.find, in.err, in.table, in.importing = nil, nil, "", false
	in.Notify()
}

func (in *Inbox) run(work func(context.Context) error) {
	in.work = task.Run(in.env, work).Then(func(_ struct{}, err error) {
		if !errors.Is(err, context.Canceled) {
			in.err = err
			in.Notify()
		}
	})
	in.Notify()
}

// Read looks at a source. A lone link is followed at once.
func (in *Inbox) Read(source Source) {
	in.Clear()
	in.run(func(ctx context.Context) error {
		find, err := in.Look(ctx, source)
		switch {
		case err != nil || ctx.Err() != nil:
		case find.Link != "":
			in.env.History.Push(address.Parse(find.Link))
		default:
			in.find = find
		}
		return err
	})
}

// Look returns what a source has, and changes nothing.
func (in *Inbox) Look(ctx context.Context, source Source) (*Find, error) {
	file, err := source(ctx)
	switch {
	case err != nil:
		return nil, err
	case file.Size() > model.MaxBytes:
		return nil, model.TooLarge()
	case isExport(file):
		return &Find{Export: file}, nil
	}
	if err := in.env.Store.Ready(ctx); err != nil {
		return nil, err
	}
	found, err := model.ReadJob.Call(ctx, in.env.Engine, in.player(), file)
	find := &Find{Found: found}
	in.pick(find, found.Self)
	return find, err
}

// isExport looks for the key that an export of any format begins with.
func isExport(file io.ReaderAt) bool {
	head := make([]byte, 64)
	n, _ := file.ReadAt(head, 0) // a shorter file has what it has
	return strings.HasPrefix(strings.Join(strings.Fields(string(head[:n])), ""), `{"quartet":`)
}

func (in *Inbox) player() model.Player {
	people := in.env.Store.People()
	p := model.Player{
		Name:   people.Name(),
		IDs:    []string{in.env.Store.Setting(store.PlayerSetting)},
		Today:  in.env.Today(),
		Origin: in.env.Origin,
		Pages:  in.host.Pages(),
	}
	for id := range people.All() {
		if people.IsSelf(id) {
			p.IDs = append(p.IDs, id)
		}
	}
	return p
}

// pick makes a member the player. Their results at Wordle come along by default,
// unless the player has brought some already, or has picked this member before.
func (in *Inbox) pick(find *Find, id string) {
	find.Picked = id
	find.Bring = !in.host.HasBrought() && !in.env.Store.People().IsSelf(id)
}

// Pick says which member of the chat is the player, or with "" that none is.
func (in *Inbox) Pick(id string) {
	if in.find != nil {
		in.pick(in.find, id)
		in.Notify()
	}
}

// SetBring says whether the player's own results at Wordle come along.
func (in *Inbox) SetBring(on bool) {
	if in.find != nil {
		in.find.Bring = on
		in.Notify()
	}
}

// Agree adds the chat or the export that was found.
func (in *Inbox) Agree() {
	find := in.find
	switch {
	case find == nil || in.work.Running():
	case find.Export != nil:
		in.find, in.importing = nil, true
		in.host.Import(find.Export)
		in.Notify()
	default:
		in.err = nil
		in.run(func(ctx context.Context) error {
			added, err := in.AddChat(context.WithoutCancel(ctx), find) // it goes on if the player leaves the page
			if err == nil && ctx.Err() == nil {
				in.find, in.added, in.table = nil, added, find.Table
			}
			return err
		})
	}
}

// errorText returns the sentence for the error, or "".
func (in *Inbox) errorText() string {
	if worded, ok := errors.AsType[*i18n.Error](in.err); ok {
		return worded.Sentence
	}
	switch {
	case in.err == nil:
		return ""
	case errors.Is(in.err, engine.ErrUnavailable):
		return i18n.T("paste.noEngine")
	case in.find != nil: // it was being added
		return i18n.T("paste.unsaved")
	}
	return i18n.T("paste.unreadable")
}
