package catalog_test

import (
	"testing"

	"quartet/app/apptest"
	"quartet/app/browser"
)

func deviceWith(t *testing.T, traits browser.Traits) *apptest.Device {
	d := newDevice(t)
	d.Traits = traits
	return d
}

func TestPersistenceIsAskedForAgainWhereTheBrowserDecidesSilently(t *testing.T) {
	for prompts, want := range map[bool]string{false: "[0 1 1 2 3 4]", true: "[0 1 1 1 1 1]"} {
		d := deviceWith(t, browser.Traits{Prompts: prompts})
		var asked []int
		count := func(tab *apptest.Tab) *apptest.Tab {
			d.Settle()
			asked = append(asked, d.AskedToPersist)
			return tab
		}
		tab := count(d.Open("/word"))
		count(winWord(tab))
		count(winDaily(tab))
		passDay(tab)
		tab = count(winDaily(d.Open("/")))

		tab.Site.Installed()
		count(tab)
		d.Traits.Installed = true
		count(d.Open("/"))
		d.Check("requests", asked, want)
	}
}

func TestExportInAChatsBrowserClaimsNothingAndShowsAWayOut(t *testing.T) {
	d := deviceWith(t, browser.Traits{InChat: true})
	tab := winDaily(d.Open("/")).Visit("/").Shows("a chat app’s own browser").Lacks("Export")
	backUp(tab.Visit("/settings"))
	tab.Shows("no telling whether this browser saved a file").Shows("You have not exported them")

	outside := scan(ownDevice(t, ""), transferLink(tab.Click("way-out").Shows("Copy")))
	backUp(outside.Visit("/").Shows("1-day streak").Visit("/settings"))
	outside.Shows("Check that the file was saved").Lacks("chat app")
}

func TestInstallingIsOfferedOnceThereIsAStreak(t *testing.T) {
	const offer = "a streak to protect"
	for _, test := range []struct {
		traits               browser.Traits
		installable, offered bool
	}{
		{browser.Traits{}, true, true},
		{browser.Traits{IPhone: true}, false, true},
		{browser.Traits{}, false, false},
		{browser.Traits{IPhone: true, InChat: true}, false, false},
		{browser.Traits{IPhone: true, Installed: true}, false, false},
	} {
		d := deviceWith(t, test.traits)
		for days := 1; days <= 4; days++ {
			tab := d.Open("/settings")
			tab.Site.SetInstallable(test.installable)
			winDaily(tab).Lacks(offer).Visit("/")
			if days == 3 && test.offered {
				tab.Shows(offer).Visit("/settings").Shows("Add to Home Screen").Visit("/")
			}
			tab.Lacks(offer).Close()
			passDay(tab)
		}
	}
}

func TestIPhoneIsLedThroughTheFileIntoTheApp(t *testing.T) {
	safari, app := deviceWith(t, browser.Traits{IPhone: true}).Open("/"), deviceWith(t, browser.Traits{IPhone: true, Installed: true}).Open("/")
	for range 3 {
		passDay(safari, app)
		winDaily(safari)
	}
	_, file := backUp(safari.Visit("/").Click("notice-install").Shows("press Export below").Shows("Export Import"))

	importByPage(app.Shows("This app starts empty").Click("notice-import").Shows("press Import, and pick that file"), file)
	app.Visit("/").Shows("3-day streak").Lacks("starts empty")
}
