package catalog_test

import (
	"testing"

	"quartet/app/features/rush"
)

func TestHigherRushRecordStandsOnBothDevices(t *testing.T) {
	phone, laptop := newDevice(t).Open("/practice"), newDevice(t).Open("/practice")
	rush.Keep(phone.Site.Env(), "first", rush.Result{Score: 21, Ended: 1})
	rush.Keep(laptop.Site.Env(), "second", rush.Result{Score: 9, Ended: 2})

	_, err := phone.Import(laptop.Export())
	phone.Device.Must(err)
	phone.Shows("Best 21").Visit("/mines?view=rush&seed=second").Shows("does not count")

	laptop.Await("receive", `"`+transferLink(phone)+`"`)
	laptop.Visit("/practice").Shows("Best 21")
}
