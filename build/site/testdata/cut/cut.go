// Package cut proves that the linter forbids what patch.go cuts from go-app.
// A directive that silences nothing is an error, so `make lint` fails if a line here is let through.
package cut

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// ServerHalf uses what only a server has.
func ServerHalf() {
	_ = app.Handler{}                      //nolint:forbidigo // cut
	_ = app.Icon{}                         //nolint:forbidigo // cut
	_ = app.GenerateStaticWebsite("", nil) //nolint:forbidigo // cut
	_ = app.LocalDir("")                   //nolint:forbidigo // cut
}

// Panics makes the calls that would panic in the page.
func Panics(ctx app.Context) {
	app.RouteWithRegexp("", nil)                  //nolint:forbidigo // cut
	_ = ctx.DeviceID()                            //nolint:forbidigo // cut
	_, _ = ctx.Encrypt(nil)                       //nolint:forbidigo // cut
	_ = ctx.Decrypt(nil, nil)                     //nolint:forbidigo // cut
	ctx.SetState("", nil).PersistWithEncryption() //nolint:forbidigo // cut
	ctx.SetState("", nil).Broadcast()             //nolint:forbidigo // cut
	ctx.ObserveState("", nil).WithBroadcast()     //nolint:forbidigo // cut
}

// Listeners relies on go-app's listeners.
func Listeners(ctx app.Context) {
	_ = app.Resizer(nil)         //nolint:forbidigo // cut
	_ = app.AppUpdater(nil)      //nolint:forbidigo // cut
	_ = app.AppInstaller(nil)    //nolint:forbidigo // cut
	_ = ctx.AppUpdateAvailable() //nolint:forbidigo // cut
}
