// Package coach is the engine's half of the links between a player's devices: it packs them, unpacks them and draws their codes.
package coach

import (
	"context"
	"errors"

	"quartet/app/engine"
	"quartet/app/features/devices/parcel"
	"quartet/app/i18n"
	"quartet/app/link"
)

// Register has a server answer the jobs of package parcel.
func Register(s *engine.Server) {
	parcel.Pack.Handle(s, func(_ context.Context, order parcel.Order) (parcel.Link, error) {
		return pack(order), nil
	})
	parcel.Unpack.Handle(s, func(_ context.Context, fragment string) (parcel.Parcel, error) {
		p, err := unpack(fragment)
		return p, worded(err)
	})
	parcel.Draw.Handle(s, func(_ context.Context, url string) (parcel.Code, error) {
		return draw(url)
	})
}

// worded adds a sentence for the player to the error of a link that does not open.
func worded(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, link.ErrCut):
		return &i18n.Error{Sentence: i18n.T("devices.cut"), Cause: err}
	case errors.Is(err, link.ErrNewer):
		return &i18n.Error{Sentence: i18n.T("devices.newer"), Cause: err}
	}
	return &i18n.Error{Sentence: i18n.T("devices.damaged"), Cause: err}
}
