package model

import (
	"context"
	"fmt"
	"time"

	"quartet/app/games/word/lexicon"
	"quartet/app/i18n"
	"quartet/app/session"
)

// fetchLimit is how long a word list may take to come.
const fetchLimit = 30 * time.Second

// ErrNoList is the error for a word list that did not come.
var ErrNoList = fmt.Errorf("the word list %w", session.ErrNotLoaded)

// A ListCache fetches each word list when it is first needed, and keeps it.
type ListCache struct {
	Fetch i18n.Fetch

	lists map[string]*lexicon.List // by the name of the first file
}

// List waits for the words of a language and length. After a failure, the next call tries again.
func (c *ListCache) List(ctx context.Context, language lexicon.Language, length int) (*lexicon.List, error) {
	if length < lexicon.MinLength || length > lexicon.MaxLength {
		return nil, fmt.Errorf("the length must be from %d to %d, not %d", lexicon.MinLength, lexicon.MaxLength, length)
	}
	name := language.Files(length)[0]
	if list := c.lists[name]; list != nil {
		return list, nil
	}
	ctx, cancel := context.WithTimeout(ctx, fetchLimit)
	defer cancel()
	list, err := language.Read(func(file string) ([]byte, error) { return c.Fetch(ctx, file) }, length)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoList, err)
	}
	if c.lists[name] != nil { // another caller was quicker
		return c.lists[name], nil
	}
	if c.lists == nil {
		c.lists = map[string]*lexicon.List{}
	}
	c.lists[name] = list
	return list, nil
}
