package apptest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"maps"
	"math"
	"slices"

	"quartet/app/backup"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/store/storetest"
)

// Storage is what a device's tabs share.
type Storage struct {
	Local    storetest.Local
	Database storetest.Database
	// While DatabaseHangs is set, no transaction begins.
	DatabaseHangs bool

	// These are the databases of formats 1 and 2.
	Archive, Lines, Assessments, Checkpoints storetest.Database
}

// tabDatabase is a tab's way to a database. As in a browser, other work runs before a transaction does.
type tabDatabase struct {
	tab *Tab
	db  *storetest.Database
}

func (t tabDatabase) wait() {
	t.tab.Device.yield(func() bool { return !t.tab.closed && !t.tab.Device.DatabaseHangs })
}

func (t tabDatabase) Read(ctx context.Context, work func(store.Tx) error) error {
	t.wait()
	return t.db.Read(ctx, work)
}

func (t tabDatabase) Write(ctx context.Context, durable bool, work func(store.Tx) error) error {
	t.wait()
	return t.db.Write(ctx, durable, work)
}

func (t *Tab) storage() (store.Host, backup.Earlier) {
	d := t.Device
	host := store.Host{
		Database:  tabDatabase{t, &d.Database},
		Local:     &d.Local,
		Scheduler: tabScheduler{t},
		Random:    d.NewID,
		Broadcast: func() {
			for _, other := range d.tabs {
				other.unheard = other.unheard || other != t
			}
		},
	}
	return host, backup.Earlier{
		Local:       &d.Local,
		Archive:     tabDatabase{t, &d.Archive},
		Lines:       tabDatabase{t, &d.Lines},
		Assessments: tabDatabase{t, &d.Assessments},
		Checkpoints: tabDatabase{t, &d.Checkpoints},
	}
}

// Kill ends every tab at once, as a killed browser does. Local storage goes back to what was on the disk.
func (d *Device) Kill(localOnDisk map[string]string) {
	for _, tab := range d.tabs {
		tab.Close()
	}
	d.Local.Items = maps.Clone(localOnDisk)
}

// Peek returns a new visit to a copy of the device's storage, which works. The device stays as it is.
func (d *Device) Peek() *Tab {
	c := NewDevice(d.TB)
	c.Games, c.now = d.Games, d.now
	c.Local.Items = maps.Clone(d.Local.Items)
	c.Database.Texts = maps.Clone(d.Database.Texts)
	c.Archive.Texts, c.Lines.Texts = maps.Clone(d.Archive.Texts), maps.Clone(d.Lines.Texts)
	c.Checkpoints.Texts = maps.Clone(d.Checkpoints.Texts)
	return c.Open("/credits")
}

// Exported returns every line of every game that an export has, in the order of their ids.
func (d *Device) Exported() (lines []saved.Attempt) {
	d.Helper()
	var file struct{ Games []saved.Game }
	d.Must(json.Unmarshal(d.Peek().Export(), &file))
	for _, g := range file.Games {
		lines = append(lines, g.Lines...)
	}
	return lines
}

// Results returns what a new visit finds in the history of a game, oldest first.
func (d *Device) Results(name string) []saved.Result { return d.Peek().Results(name) }

// Results returns the history of a game as the tab has it, oldest first.
func (t *Tab) Results(name string) (all []saved.Result) {
	t.Wait(func(ctx context.Context) {
		for _, mode := range t.Store.Modes(name) {
			results, _ := t.Store.ReadResults(ctx, store.History(name, mode, math.MaxInt32)) // a tab may be without its database
			all = append(all, results...)
		}
	})
	slices.SortFunc(all, func(a, b saved.Result) int { return cmp.Or(cmp.Compare(a.Updated, b.Updated), cmp.Compare(a.ID, b.ID)) })
	return all
}

// Files are the files of an export. They implement [shell.Download].
type Files struct {
	Texts [][]byte

	device *Device
}

// Next begins a file.
func (f *Files) Next() { f.Texts = append(f.Texts, nil) }

// Write adds to the last file.
func (f *Files) Write(data []byte) (int, error) {
	last := &f.Texts[len(f.Texts)-1]
	*last = append(*last, data...)
	return len(data), nil
}

// Offer makes them the device's saved files.
func (f *Files) Offer(_ context.Context, name func(number, files int) string) bool {
	f.device.Saved = map[string][]byte{}
	for i, text := range f.Texts {
		f.device.Saved[name(i+1, len(f.Texts))] = text
	}
	return !f.device.ClosesSheet
}

// Unwatched is a [backup.Progress] that does nothing.
func Unwatched(context.Context, float64) {}

// Export returns the tab's export as one file, however large.
func (t *Tab) Export() []byte {
	var files Files
	t.Wait(func(ctx context.Context) {
		_ = backup.Export(ctx, t.Store, &files, math.MaxInt, Unwatched) // a partial one is looked at too
	})
	return files.Texts[0]
}

// FileOf returns a text as a file that the player has chosen.
func FileOf(text []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(text), 0, int64(len(text)))
}

// Import imports a file to its end.
func (t *Tab) Import(text []byte) (report backup.Report, err error) {
	t.Wait(func(ctx context.Context) { report, err = t.Site.Import(ctx, FileOf(text), Unwatched) })
	return report, err
}
