package main

import "maps"

// set is a set of words.
type set map[string]bool

func setOf(words []string) set {
	s := make(set, len(words))
	for _, word := range words {
		s[word] = true
	}
	return s
}

func union(sets ...set) set {
	all := set{}
	for _, s := range sets {
		maps.Copy(all, s)
	}
	return all
}

// filter returns the words that keep approves of.
func (s set) filter(keep func(word string) bool) set {
	kept := set{}
	for word := range s {
		if keep(word) {
			kept[word] = true
		}
	}
	return kept
}
