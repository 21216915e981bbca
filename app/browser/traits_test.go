package browser

import "testing"

func TestTraitsOf(t *testing.T) {
	const (
		iOS     = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
		mac     = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Safari/605.1.15"
		android = ") AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36"
	)
	for _, test := range []struct {
		name, userAgent  string
		touch, installed bool
		want             Traits
	}{
		{"Safari", iOS + "Version/17.5 Mobile/15E148 Safari/604.1", true, false, Traits{IPhone: true}},
		{"Firefox on an iPhone", iOS + "FxiOS/127.0 Mobile/15E148 Safari/605.1.15", true, false, Traits{IPhone: true}},
		{"the Home Screen", iOS + "Mobile/15E148", true, true, Traits{IPhone: true, Installed: true}},
		{"an app's view on an iPhone", iOS + "Mobile/15E148", true, false, Traits{IPhone: true, InChat: true}},
		{"Messenger", iOS + "Mobile/15E148 Safari/604.1 [FBAN/MessengerForiOS]", true, false, Traits{IPhone: true, InChat: true}},
		{"an iPad", mac, true, false, Traits{IPhone: true}},
		{"a Mac", mac, false, false, Traits{}},
		{"Chrome", "Mozilla/5.0 (Linux; Android 10; K" + android, true, false, Traits{}},
		{"a WebView", "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv" + android, true, false, Traits{InChat: true}},
		{"Firefox", "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", false, false, Traits{Prompts: true}},
	} {
		if got := TraitsOf(test.userAgent, test.touch, test.installed); got != test.want {
			t.Errorf("%s: got %+v, want %+v", test.name, got, test.want)
		}
	}
}
