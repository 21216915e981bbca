package model

import (
	"context"
	"fmt"
	"strings"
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

	lists map[string]*lexicon.List // by the file's name
}

// List waits for the words of a language and length. After a failure, the next call tries again.
func (c *ListCache) List(ctx context.Context, language lexicon.Language, length int) (*lexicon.List, error) {
	if length < lexicon.MinLength || length > lexicon.MaxLength {
		return nil, fmt.Errorf("the length must be from %d to %d, not %d", lexicon.MinLength, lexicon.MaxLength, length)
	}
	name := strings.TrimPrefix(language.Path(length), "/")
	if list := c.lists[name]; list != nil {
		return list, nil
	}
	ctx, cancel := context.WithTimeout(ctx, fetchLimit)
	defer cancel()
	data, err := c.Fetch(ctx, name)
	if err == nil && c.lists[name] != nil { // another caller was quicker
		return c.lists[name], nil
	}
	var list *lexicon.List
	if err == nil {
		list, err = lexicon.Parse(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoList, err)
	}
	if c.lists == nil {
		c.lists = map[string]*lexicon.List{}
	}
	c.lists[name] = list
	return list, nil
}
