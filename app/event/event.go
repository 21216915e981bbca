// Package event lets the owner of some state tell others that it has changed.
package event

import "slices"

// Listeners is a list of functions to call. The zero value is an empty list.
type Listeners struct {
	all []*func()
}

// Subscribe adds a listener, until unsubscribe is called.
func (l *Listeners) Subscribe(listener func()) (unsubscribe func()) {
	l.all = append(l.all, &listener)
	return func() {
		l.all = slices.DeleteFunc(slices.Clone(l.all), func(f *func()) bool { return f == &listener })
	}
}

// Notify calls every listener, in the order in which they were added.
func (l *Listeners) Notify() {
	for _, listener := range l.all {
		(*listener)()
	}
}
