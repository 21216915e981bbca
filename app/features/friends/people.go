package friends

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/task"
	"quartet/app/ui"
)

// people lists the friends, each with the player's record against them and a button to edit them.
func (p *page) people(against map[string]record) app.UI {
	rows := ui.Each(All(p.env), func(id string) app.UI {
		name, r := nameOf(p.env, id), against[id]
		button := ui.Button{ID: "friend-" + id, Label: name, Look: ui.Inline}
		edit := ui.DialogButton(button, name, func() app.UI { return &editor{id: id, env: p.env} })
		return row(false, edit, r.won, r.drawn, r.lost)
	})
	return ui.When(len(rows) > 0, func() app.UI {
		return ui.Card(i18n.T("friends.headToHead"),
			tableOf(rows, i18n.T("friends.against"), i18n.T("friends.won"), i18n.T("friends.drawn"), i18n.T("friends.lost")),
			ui.Text("p.muted", i18n.T("friends.editAbout")),
		)
	})
}

// An editor renames a friend, merges them with another, or removes them.
type editor struct {
	app.Compo

	id       string
	env      features.Env
	into     string // the id that is chosen for a merge
	removing bool   // the player has asked once
}

func (e *editor) Render() app.UI {
	others := []ui.Option{{Label: i18n.T("friends.mergeWith")}, {Value: saved.Self, Label: nameOf(e.env, saved.Self)}}
	for _, id := range All(e.env) {
		if id != e.id {
			others = append(others, ui.Option{Value: id, Label: nameOf(e.env, id)})
		}
	}
	remove := ui.Button{ID: "friend-remove", Label: i18n.T("friends.remove"), Do: func() { e.removing = true }}
	if e.removing {
		remove.Label, remove.Look, remove.Do = i18n.T("friends.removeSure"), ui.Danger, e.remove
	}
	name := e.env.Store.People().NameOf(e.id)
	same := ui.Choice{
		ID:      "friend-same",
		Label:   i18n.T("friends.mergeWith"),
		Options: others,
		Value:   e.into,
		Choose:  func(id string) { e.into = id },
	}
	return ui.Block("stack friends-editor",
		ui.Block("row",
			app.Input().ID("friend-name").Type("text").Aria("label", i18n.T("friends.name")).Attr("value", name),
			ui.Button{ID: "friend-rename", Label: i18n.T("friends.rename"), Do: e.rename}.UI(),
		),
		ui.Block("row",
			same.Select(),
			ui.Button{ID: "friend-merge", Label: i18n.T("friends.merge"), Disabled: e.into == "", Do: e.merge}.UI(),
		),
		remove.UI(),
	)
}

func (e *editor) rename() {
	name := browser.Element("friend-name").Get("value").String()
	ui.CloseDialog()
	e.env.Store.People().Rename(e.id, name)
}

func (e *editor) merge() {
	ui.CloseDialog()
	e.env.Store.People().Join(e.id, e.into)
}

func (e *editor) remove() {
	ui.CloseDialog()
	// The error is dropped, since the site has a notice for a database that fails.
	task.Run(e.env, func(ctx context.Context) error { return e.env.Store.People().Forget(ctx, e.id) })
}
