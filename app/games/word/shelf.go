package word

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"quartet/app/games/word/lexicon"
)

var errNoList = errors.New("the word list could not be loaded")

// A shelf fetches each word list when it is first needed, and keeps it.
type shelf struct {
	locate func(name string) (url string) // works in the page, but not in the worker
	fetch  func(url string) ([]byte, error)

	mu    sync.Mutex
	lists map[string]*lexicon.List // by URL
}

func (s *shelf) url(language lexicon.Language, length int) string {
	return s.locate(strings.TrimPrefix(language.Path(length), "/"))
}

// list waits for the words of a language and length.
func (s *shelf) list(language lexicon.Language, length int) (*lexicon.List, error) {
	return s.listAt(s.url(language, length))
}

// listAt waits for the list at a URL. After a failure, the next call tries again.
func (s *shelf) listAt(url string) (*lexicon.List, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if list := s.lists[url]; list != nil {
		return list, nil
	}
	data, err := s.fetch(url)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoList, err)
	}
	list, err := lexicon.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoList, err)
	}
	if s.lists == nil {
		s.lists = map[string]*lexicon.List{}
	}
	s.lists[url] = list
	return list, nil
}
