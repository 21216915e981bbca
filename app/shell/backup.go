package shell

import (
	"context"
	"fmt"
	"io"
	"time"

	"quartet/app/backup"
	"quartet/app/event"
	"quartet/app/i18n"
	"quartet/app/store"
	"quartet/app/task"
)

// pauseEvery is how long an import or an export works before it lets the page draw.
const pauseEvery = 40 * time.Millisecond

// A Download is the files of an export, on their way to the player.
type Download interface {
	backup.Files
	// Offer hands them over, each under the name that name gives for its number
	// from 1. It reports false if the player declined.
	Offer(ctx context.Context, name func(number, files int) string) bool
}

// A Backup exports, imports and erases the player's data, one task at a time.
type Backup struct {
	site      *Site
	migration *backup.Migration

	cancel   context.CancelFunc // nil unless a task is running
	progress float64
	paused   time.Duration // the uptime when the task last let the page draw

	outcome  outcome           // nil before the first task
	settings map[string]string // of the last import, where they differ from the player's
	partial  bool              // an export lacked games, and no complete one has been saved since

	event.Listeners
}

// An outcome says how a task ended, in the language of the moment.
type outcome func() string

func saying(key string) outcome { return func() string { return i18n.T(key) } }

func newBackup(s *Site) *Backup {
	return &Backup{
		site: s,
		migration: &backup.Migration{
			Store:     s.env.Store,
			Scheduler: s.env.Scheduler,
			Rules:     outsideRules{s},
			From:      s.host.Earlier,
		},
	}
}

// Backup returns what exports, imports and erases.
func (s *Site) Backup() *Backup { return s.backup }

func (b *Backup) busy() bool { return b.cancel != nil }

// status says how the last task ended, or is "" if none has.
func (b *Backup) status() string {
	if b.outcome == nil {
		return ""
	}
	return b.outcome()
}

// run starts a task. One that is cancelled still says what it has done.
func (b *Backup) run(work func(context.Context) outcome) {
	if b.busy() {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	b.cancel, b.progress, b.outcome, b.settings = cancel, 0, nil, nil
	b.paused = b.site.env.Uptime()
	b.Notify()
	task.Start(b.site.env, func(context.Context) (outcome, error) { return work(ctx), nil }).Then(func(said outcome, _ error) {
		cancel()
		b.cancel, b.outcome = nil, said
		b.Notify()
	})
}

// report is a task's [backup.Progress].
func (b *Backup) report(ctx context.Context, done float64) {
	if b.site.env.Uptime()-b.paused < pauseEvery {
		return
	}
	b.progress = done
	b.Notify()
	b.site.host.Pause(ctx)
	b.paused = b.site.env.Uptime()
}

// Cancel stops the task that is running.
func (b *Backup) Cancel() {
	if b.busy() {
		b.cancel()
	}
}

// migrate takes up what earlier releases have left, in the background. If that fails, the next start tries again.
func (b *Backup) migrate() {
	task.Run(b.site.env, func(ctx context.Context) error {
		if err := b.site.env.Store.Ready(ctx); err != nil {
			return err
		}
		return b.migration.Run(ctx)
	})
}

// Export offers everything that is stored as a file, or as several if one would be too large to import.
func (b *Backup) Export() { b.run(b.export) }

func (b *Backup) export(ctx context.Context) outcome {
	s := b.site
	var migrationErr error
	if s.env.Store.Health() == store.Sound {
		migrationErr = b.migration.Run(ctx)
	}
	download := s.host.NewDownload()
	err := backup.Export(ctx, s.env.Store, download, backup.MaxFile, b.report)
	if ctx.Err() != nil {
		return saying("export.cancelled")
	}

	today := s.env.Today().String()
	name := "quartet-" + today
	partial := err != nil || migrationErr != nil
	if partial {
		name += "-partial"
		b.partial = true
	}
	offered := download.Offer(ctx, func(number, files int) string {
		if files > 1 {
			return fmt.Sprintf("%s-%d-of-%d.json", name, number, files)
		}
		return name + ".json"
	})
	switch {
	case !offered:
		return saying("export.cancelled")
	case partial:
		s.notices.add(partialNotice)
		return saying(partialNotice)
	case s.host.Traits.InChat:
		return saying("export.inChat")
	}
	b.partial = false
	s.env.Store.Notes().Put(lastExport, today)
	return saying("export.done")
}

// Import adds the games in the file that open gives to the player's.
func (b *Backup) Import(open func(context.Context) (*io.SectionReader, error)) {
	b.run(func(ctx context.Context) outcome {
		var report backup.Report
		file, err := open(ctx)
		if err == nil {
			report, err = b.site.Import(ctx, file, b.report)
		}
		b.settings = report.Settings
		if report.Added > 0 {
			b.site.seekPersistence()
		}
		return func() string { return b.site.importOutcome(report, err) }
	})
}

// Import merges an export into the player's data, as [backup.Import] does.
func (s *Site) Import(ctx context.Context, file *io.SectionReader, progress backup.Progress) (backup.Report, error) {
	defer s.practice.Trim()
	return backup.Import(ctx, s.env.Store, outsideRules{s}, file, progress)
}

// TakeSettings replaces the player's settings with those that the last import left out.
func (b *Backup) TakeSettings() {
	settings := b.settings
	b.run(func(ctx context.Context) outcome {
		st := b.site.env.Store
		for name, value := range settings {
			st.Set(name, value)
		}
		if err := st.FinishMerging(ctx); err != nil {
			return saying("import.unsaved")
		}
		return saying("import.settingsTaken")
	})
}

// Erase forgets everything, unless the export that was to keep it lacks games.
func (b *Backup) Erase() {
	b.run(func(ctx context.Context) outcome {
		if b.partial {
			return saying("erase.refused")
		}
		// What earlier releases stored goes first, or the next start would migrate it again.
		earlierErr := b.migration.Erase(ctx)
		err := b.site.env.Store.Erase(ctx)
		if earlierErr != nil || err != nil {
			return saying("erase.failed")
		}
		return saying("erase.done")
	})
}
