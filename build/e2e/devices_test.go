package e2e

import (
	"bytes"
	"image/png"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"quartet/app/catalog/coaches"
	"quartet/app/day"
	"quartet/app/features/devices/parcel"
	"quartet/app/saved"
	"quartet/build/drive"
	"quartet/rules/game"
)

// deviceLink returns the link of a player who has won the daily word on each of the last days.
func deviceLink(t *testing.T, days int) string {
	t.Helper()
	random, today := rand.New(rand.NewPCG(1, 0)), day.Of(time.Now())
	order := parcel.Order{Page: "/devices", Parcel: parcel.Parcel{Players: []string{"ada"}, Settings: map[string]string{"name": "Ada"}}}
	for d := today; d > today-day.Day(days); d-- {
		r := saved.Result{Game: "word"}
		r.Purpose, r.Daily, r.Began, r.Updated = saved.Daily, d.String(), d.String(), d.Time().UnixMilli()+random.Int64N(80_000_000)
		r.Mode, r.Status, r.Played, r.Millis = "en-5", game.Won, 1+random.IntN(6), random.IntN(1<<40)
		order.Days = append(order.Days, r)
	}
	l, err := parcel.Pack.Call(t.Context(), coaches.Server(nil), order)
	if err != nil {
		t.Fatal(err)
	}
	return l.URL
}

// scanScreen reads a QR code off a screenshot with ZXing, which shares no code with the engine's encoder.
func scanScreen(p *drive.Page) (string, error) {
	picture, err := png.Decode(bytes.NewReader(p.Screenshot()))
	if err != nil {
		return "", err
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		return "", err
	}
	found, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	if err != nil {
		return "", err
	}
	return found.GetText(), nil
}

func TestCodeOfTheLongestLinkIsReadOffTheScreen(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, deviceLink(t, 200), drive.Viewport(1366, 768))
	p.WaitText("#devices-offer", "200 daily results")
	p.Click("#devices-add")
	p.WaitFor("#devices-code")
	want := drive.Eval[string](p, `quartet.transfer()`)
	if len(want) < parcel.MaxLink-50 || len(want) > parcel.MaxLink {
		t.Errorf("the link has %d characters", len(want))
	}

	dark := drive.Media("prefers-color-scheme", "dark")
	forceDark := func(p *drive.Page) {
		p.Set(drive.Media("prefers-color-scheme", "light"))
		drive.Call(p, emulation.SetAutoDarkModeOverride, emulation.SetAutoDarkModeOverrideParams{Enabled: new(true)})
	}
	for _, screen := range []struct {
		name   string
		option drive.Option
	}{
		{"a laptop", drive.Viewport(1366, 768)},
		{"a laptop in the dark", dark},
		{"a phone in the dark", drive.Device(390, 844, 3, true)},
		{"a small phone in the dark", drive.Device(320, 640, 1, true)},
		{"a phone that forces dark", forceDark},
	} {
		p.Set(screen.option)
		p.WaitStill()
		if got, err := scanScreen(p); got != want {
			t.Errorf("on %s the code reads %.60q, with the error %v", screen.name, got, err)
		}
	}
}

func TestBrowserIsAskedToInstallAndThenToKeepTheGames(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/settings", drive.InitScript(`
		window.asked = [];
		StorageManager.prototype.persist = async () => !asked.push("persist");
		addEventListener("DOMContentLoaded", () => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
			prompt: async () => asked.push("install") && dispatchEvent(new Event("appinstalled")),
		})));`))
	p.Click("#install")
	p.Wait(`asked.join() === "install,persist"`)
	p.WaitGone("#install")
}
