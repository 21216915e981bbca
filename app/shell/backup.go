package shell

import (
	"context"
	"errors"
	"fmt"
	"time"

	"quartet/app/event"
	"quartet/app/i18n"
	"quartet/app/store"
)

// What is noted of this browser alone.
const (
	lastExport     = "exported"         // the date
	askedToPersist = "asked-to-persist" // some browsers put the question to the player, so it is asked once
	toldOfStorage  = "told-of-storage"
)

// pauseEvery is how long an import or an export works before it lets the page draw.
const pauseEvery = 40 * time.Millisecond

// A Backup exports, imports and erases the player's data, one task at a time.
type Backup struct {
	site *Site

	cancel   context.CancelFunc // nil unless a task is running
	progress float64
	outcome  func() string     // words it in the language of the moment; nil before the first task
	settings map[string]string // of the last import, where they differ from the player's
	partial  bool              // an export lacked games, and no complete one has been saved since

	event.Listeners
}

// Backup returns what exports, imports and erases.
func (s *Site) Backup() *Backup { return &s.backup }

// run starts a task, which returns its outcome.
func (b *Backup) run(task func(store.Progress) (outcome func() string)) {
	if b.cancel != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	b.cancel, b.progress, b.outcome, b.settings = cancel, 0, nil, nil
	b.Notify()
	env := b.site.env
	env.Go(func() {
		defer cancel()
		paused := env.Uptime()
		b.outcome = task(func(done, total int) error {
			if env.Uptime()-paused >= pauseEvery {
				b.progress = float64(done) / float64(total)
				b.Notify()
				b.site.host.Pause()
				paused = env.Uptime()
			}
			return ctx.Err()
		})
		b.cancel = nil
		b.Notify()
	})
}

// Cancel stops the task that is running.
func (b *Backup) Cancel() {
	if b.cancel != nil {
		b.cancel()
	}
}

func saying(key string) func() string { return func() string { return i18n.T(key) } }

// Export offers everything that is stored as a file, or as several if one would be too large to import.
func (b *Backup) Export() {
	b.run(func(progress store.Progress) func() string {
		s := b.site
		files, err := s.env.Store.Export(store.MaxFile, progress)
		if errors.Is(err, context.Canceled) {
			return saying("export.cancelled")
		}
		partial := err != nil
		name := "quartet-" + s.env.Today().String()
		if partial {
			name, b.partial = name+"-partial", true
		}
		named := map[string][]byte{}
		for i, data := range files {
			if len(files) > 1 {
				named[fmt.Sprintf("%s-%d-of-%d.json", name, i+1, len(files))] = data
			} else {
				named[name+".json"] = data
			}
		}
		switch {
		case !s.host.SaveFiles(named):
			return saying("export.cancelled")
		case partial:
			s.notices.add(partialNotice)
			return saying(partialNotice)
		}
		b.partial = false
		s.env.Store.SetDeviceValue(lastExport, s.env.Today().String())
		return saying("export.done")
	})
}

// Import adds the games in a file to the player's. read may wait.
func (b *Backup) Import(read func() (string, error)) {
	b.run(func(progress store.Progress) func() string {
		var report store.Report
		text, err := read()
		if err == nil {
			report, err = b.site.env.Store.Import(text, b.site.Verify, progress)
		}
		b.settings = report.Settings
		if report.Added > 0 {
			b.site.keepStorage()
		}
		return func() string { return importOutcome(report, err) }
	})
}

// TakeSettings replaces the player's settings with those that the last import left out.
func (b *Backup) TakeSettings() {
	for name, value := range b.settings {
		b.site.env.Store.Set(name, value)
	}
	b.settings, b.outcome = nil, saying("import.settingsTaken")
	b.Notify()
}

// Erase forgets everything, unless the export that was to keep it lacks games.
func (b *Backup) Erase() {
	b.run(func(store.Progress) func() string {
		switch {
		case b.partial:
			return saying("erase.refused")
		case b.site.env.Store.Erase() != nil:
			return saying("erase.failed")
		}
		return saying("erase.done")
	})
}

// keepStorage asks the browser not to clear what is stored, and has the player told once if it may.
func (s *Site) keepStorage() {
	if s.persistenceSought {
		return
	}
	s.persistenceSought = true
	s.env.Go(func() {
		st := s.env.Store
		ask := st.DeviceValue(askedToPersist) == "" && st.SetDeviceValue(askedToPersist, "yes")
		writable := st.DeviceValue(askedToPersist) != "" // if not, the player has had a graver notice
		if writable && !s.host.Persistent(ask) && st.DeviceValue(toldOfStorage) == "" {
			s.notices.add(storageNotice)
		}
	})
}
