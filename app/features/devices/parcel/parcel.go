// Package parcel is what a link takes from one of a player's devices to another, and the engine's jobs that pack and unpack it.
package parcel

import (
	"quartet/app/engine"
	"quartet/app/saved"
)

// MaxLink is the length of the longest link, in characters. Every chat takes it, and a camera reads its code.
const MaxLink = 1800

// A Parcel is all that a link carries.
type Parcel struct {
	Players  []string               // the player's ids; the first signs their links
	Settings map[string]string      // their name among them
	Entries  map[string]saved.Entry // by bucket, "/" and key
	Days     []saved.Result         // at most one for each daily game
	Records  []saved.Result         // the games that hold a record, the most important first
}

// An Order asks for a link with as much of a parcel as fits.
type Order struct {
	Parcel
	Page string // the URL that the link opens, without a fragment
}

// A Link is a parcel that has been packed.
type Link struct {
	URL   string
	Since string // the first day that it has, if there was no room for earlier ones
}

// A Code is the picture of a QR code, in units of one module.
type Code struct {
	Side int    // with the quiet zone around it
	Path string // the dark modules, as the data of an SVG path
}

// The jobs. Unpack takes a link's fragment, and Draw its URL.
const (
	Pack   engine.Job[Order, Link]    = "parcel.pack"
	Unpack engine.Job[string, Parcel] = "parcel.unpack"
	Draw   engine.Job[string, Code]   = "parcel.draw"
)
