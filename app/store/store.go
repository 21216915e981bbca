// Package store keeps the player's games and settings, and never loses one.
//
// A game in play lies in local storage, which takes each move at once. When it
// ends or is left it goes to the archive, which has room for any number. Every
// game has keys of its own, so a game that fails to open, or another tab's, is
// never overwritten.
//
// A Store is for one thread. Methods that wait for the archive say so.
package store

import (
	"errors"
	"strings"

	"quartet/app/event"
)

// Local is a small store of texts that answers at once. "" stands for no text.
type Local interface {
	Get(key string) string
	Set(key, text string) error
	Remove(key string)
	Keys() []string
}

// Archive is a large store that keeps a document and a line under each id. Its methods wait.
type Archive interface {
	Lines() ([]string, error)
	// Documents returns the document under each id, or "" where there is none.
	Documents(ids ...string) ([]string, error)
	// Scan shows visit all documents, some at a time, until it returns an error.
	Scan(visit func(ids, documents []string) error) error
	// Update stores what revise returns for each id, given its present line,
	// unless that is empty. It is all or nothing.
	Update(ids []string, revise func(i int, line string) (newLine, document string)) error
	Clear() error
}

// The keys in local storage.
const (
	keyPrefix        = "quartet."
	settingPrefix    = keyPrefix + "setting."    // + name
	currentPrefix    = keyPrefix + "current."    // + game's name: the id of the one last shown
	slotPrefix       = keyPrefix + "slot."       // + name: the id of a free game
	headPrefix       = keyPrefix + "game."       // + id
	movesPrefix      = keyPrefix + "moves."      // + id + "." + the block's number
	timesPrefix      = keyPrefix + "times."      // likewise
	checkpointPrefix = keyPrefix + "checkpoint." // + game's name: the number of its last checkpoint
	signalKey        = keyPrefix + "signal"      // set and removed at once, to tell other tabs something
)

// ErrUnsaved is the error for storage that is blocked or full.
var ErrUnsaved = errors.New("storage is blocked or full")

// Store is one tab's view of all that the player has stored.
type Store struct {
	// OnError hears of [ErrUnsaved], [ErrDamaged] and [ErrNewer]. None of them stops play.
	OnError func(error)
	// OnSave is called when a game is saved that the next [Store.Checkpoint] must copy, unless one is waiting already.
	OnSave func()

	local       Local
	archive     Archive
	checkpoints Archive
	assessments Archive
	newID       func() string
	settings    map[string]string
	current     map[string]*Game // by the game's name
	unarchived  map[string]*Game // by id: on their way to the archive, or refused by it
	history     history
	puzzles     []*Puzzle              // nil until they are read
	assessed    map[string]*Assessment // by id: those that have been read

	unsavedSlots    map[string]string // those that local storage refused
	sinceCheckpoint map[string]bool   // by the name of each game saved since: whether local storage took it
	listeners       event.Listeners
}

// New returns a store that has read nothing yet. newID draws lower-case letters and digits.
func New(local Local, archive, checkpoints, assessments Archive, newID func() string) *Store {
	s := &Store{OnError: func(error) {}, OnSave: func() {}, local: local, archive: archive, checkpoints: checkpoints, assessments: assessments, newID: newID}
	s.forget()
	return s
}

// forget drops all that the store holds in memory.
func (s *Store) forget() {
	s.settings = map[string]string{}
	s.current = map[string]*Game{}
	s.unarchived = map[string]*Game{}
	s.assessed = map[string]*Assessment{}
	s.unsavedSlots = map[string]string{}
	s.sinceCheckpoint = map[string]bool{}
	s.puzzles = nil
	s.history = history{version: s.history.version + 1}
}

// Subscribe calls listener whenever a setting, a puzzle, an assessment or [Store.ResultsVersion] may have changed.
func (s *Store) Subscribe(listener func()) (unsubscribe func()) {
	return s.listeners.Subscribe(listener)
}

// Setting returns a setting, or "" if the player never chose.
func (s *Store) Setting(name string) string {
	value, known := s.settings[name]
	if !known {
		value = s.local.Get(settingPrefix + name)
		s.settings[name] = value
	}
	return value
}

// Set changes a setting.
func (s *Store) Set(name, value string) {
	s.settings[name] = value
	if err := s.local.Set(settingPrefix+name, value); err != nil {
		s.OnError(errors.Join(ErrUnsaved, err))
	}
	s.listeners.Notify()
}

// DeviceValue returns something that is noted of this browser alone, and so is in no export.
func (s *Store) DeviceValue(name string) string { return s.local.Get(keyPrefix + name) }

// SetDeviceValue notes something of this browser, and reports whether it could.
func (s *Store) SetDeviceValue(name, value string) bool {
	defer s.listeners.Notify()
	return s.put(keyPrefix+name, value)
}

// put writes to local storage, and reports whether it could.
func (s *Store) put(key, text string) bool { return s.local.Set(key, text) == nil }

// keys returns what follows prefix in each key that has it.
func (s *Store) keys(prefix string) (names []string) {
	for _, key := range s.local.Keys() {
		if name, ok := strings.CutPrefix(key, prefix); ok {
			names = append(names, name)
		}
	}
	return names
}

// OnStorage must be called when another tab has set key to text.
func (s *Store) OnStorage(key, text string) {
	switch {
	case key == "" || key == signalKey && text == erasedSignal:
		s.forget()
	case key == signalKey && text == importedSignal:
		s.history.loaded = false
	case key == signalKey:
		s.onRemoval(text)
	case strings.HasPrefix(key, settingPrefix):
		s.settings[key[len(settingPrefix):]] = text
	case strings.HasPrefix(key, puzzlePrefix):
		s.puzzles = nil
	case strings.HasPrefix(key, headPrefix):
		if head, err := decode(text); err == nil {
			s.history.addHead(head)
			s.branchIfOverwritten(head)
		}
	}
	s.listeners.Notify()
}

// What one tab signals to the others, besides the head of a game that it has removed.
const (
	erasedSignal   = "erased"
	importedSignal = "imported"
)

func (s *Store) signal(text string) {
	_ = s.local.Set(signalKey, text) // other tabs catch up when they reload
	s.local.Remove(signalKey)
}

// Erase forgets every game, puzzle and setting. It waits.
func (s *Store) Erase() error {
	clear(s.sinceCheckpoint)
	err := errors.Join(s.archive.Clear(), s.checkpoints.Clear(), s.assessments.Clear())
	for _, name := range s.keys(keyPrefix) {
		s.local.Remove(keyPrefix + name)
	}
	s.forget()
	s.history.loaded = err == nil
	s.signal(erasedSignal)
	s.listeners.Notify()
	return err
}
