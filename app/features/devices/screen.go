package devices

import (
	"context"
	"errors"

	"quartet/app/address"
	"quartet/app/features/devices/parcel"
	"quartet/app/i18n"
	"quartet/app/store"
	"quartet/app/task"
)

// A screen is what the page shows: the question about a link that was opened, or else this device's own link.
type screen struct {
	fragment string // of the link that was opened, until it is answered
	offer    *Offer // nil until that has been read
	done     string // the key of the text that says what has just been done
	link     parcel.Link
	code     parcel.Code
	err      error
}

// Open has the page show what an address of it names.
func (d *Devices) Open(a address.Address) {
	d.working.Cancel()
	d.screen = screen{fragment: a.Link}
	d.Load()
}

// Load reads the link that was opened, or makes this device's. It is also how the player tries again.
func (d *Devices) Load() {
	d.work(func(ctx context.Context) error {
		if d.screen.fragment == "" {
			return d.showLink(ctx, d.screen.done)
		}
		offer, err := d.Preview(ctx, d.screen.fragment)
		switch {
		case err != nil || ctx.Err() != nil:
			return err
		case offer.Empty() && !d.Apart: // or the link may still be wanted for the app
			return d.showLink(ctx, "devices.nothing")
		}
		d.screen.offer = &offer
		return nil
	})
}

// Agree adds what the link offers, and then shows the way back.
func (d *Devices) Agree() {
	d.work(func(ctx context.Context) error {
		offer, err := d.Preview(ctx, d.screen.fragment) // another tab may have played since
		if err == nil {
			err = d.Accept(ctx, offer)
		}
		if err != nil {
			return err
		}
		return d.showLink(ctx, "devices.added")
	})
}

// TakeBack undoes what the link with a receipt has added.
func (d *Devices) TakeBack(key string) {
	d.working.Cancel() // the link that is being made would be out of date
	d.work(func(ctx context.Context) error {
		if err := d.Env.Store.Undo(ctx, key); err != nil {
			return err
		}
		return d.showLink(ctx, "devices.takenBack")
	})
}

// work does one thing at a time for the page.
func (d *Devices) work(do func(context.Context) error) {
	if d.working.Running() {
		return
	}
	d.screen.err = nil
	d.working = task.Run(d.Env, do).Then(func(_ struct{}, err error) {
		if !errors.Is(err, context.Canceled) {
			d.screen.err = err
			d.Notify()
		}
	})
	d.Notify()
}

func (d *Devices) showLink(ctx context.Context, done string) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if d.screen.fragment != "" {
		d.Env.History.Replace(address.Address{Path: Path})
	}
	d.screen = screen{done: done}
	d.Notify()

	link, err := d.Link(ctx)
	if err != nil {
		return err
	}
	code, err := parcel.Draw.Call(ctx, d.Env.Engine, link.URL)
	if err == nil && ctx.Err() == nil {
		d.screen.link, d.screen.code = link, code
	}
	return err
}

// explain puts an error into words, and says whether trying again may help.
func explain(err error) (sentence string, temporary bool) {
	if worded, ok := errors.AsType[*i18n.Error](err); ok {
		return worded.Sentence, false
	}
	switch {
	case errors.Is(err, store.ErrUnavailable):
		return i18n.T("import.unavailable"), true
	case errors.Is(err, store.ErrUnsaved):
		return i18n.T("import.unsaved"), true
	}
	return i18n.T("devices.noEngine"), true
}
