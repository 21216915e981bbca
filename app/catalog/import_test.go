package catalog_test

import (
	"bytes"
	"context"
	"io"
	"testing"

	"quartet/app/apptest"
)

// importInSettings imports a file as the button in Settings does.
func importInSettings(tab *apptest.Tab, file []byte) *apptest.Tab {
	tab.Visit("/settings").Site.Backup().Import(func(context.Context) (*io.SectionReader, error) {
		return apptest.FileOf(file), nil
	})
	tab.Device.Settle()
	return tab
}

func TestImportMergesWithWhatIsHere(t *testing.T) {
	file := lose(newDevice(t), "twenty48").Export()
	here := lose(newDevice(t), "twenty48")
	importInSettings(here, file).Shows("Imported 1 game")
	here.Device.Check("results", len(here.Reload().Results("twenty48")), 2)
}

func TestRefusedImportSaysWhyAndLeavesWhatIsHere(t *testing.T) {
	tab := circle(newDevice(t).Open("/2048"), 2)
	before := tab.Visit("/settings").Export()
	foreign := circle(newDevice(t).Open("/2048"), 3).Export()
	for says, refused := range map[string][]byte{
		"cut short":     foreign[:len(foreign)-5],
		"newer version": bytes.Replace(foreign, []byte(`"quartet":3`), []byte(`"quartet":4`), 1),
		"not an export": []byte(`<img id=planted src=x>`),
	} {
		importInSettings(tab, refused).Shows(says).Shows("Nothing was changed").Lacks("planted")
	}
	tab.Device.Check("the export", string(tab.Export()), string(before))
}
