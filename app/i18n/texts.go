package i18n

import (
	"context"
	"io/fs"
	"iter"
	"maps"
	"path"
	"strings"
)

var (
	texts  = map[string]map[string]string{} // by language, then key
	loaded = map[string]bool{}              // the languages that have all their texts
)

// Fetch waits for a file of the site, given its plain name.
type Fetch func(ctx context.Context, name string) ([]byte, error)

// File returns the plain name of the site's file with the page's texts in a language.
func File(language string) string { return "texts/" + language + ".txt" }

// ForEngine goes before such a name for the engine's file, which has the coaches' texts too.
const ForEngine = "coaches/"

// Load waits for the texts of a language, unless they are loaded.
func Load(ctx context.Context, language string, fetch Fetch) error {
	if loaded[language] {
		return nil
	}
	data, err := fetch(ctx, File(language))
	if err == nil {
		Add(language, string(data))
		loaded[language] = true
	}
	return err
}

// LoadAll loads every language from the source tree, for the site generator and for tests.
func LoadAll(tree fs.FS) error {
	for _, language := range Languages() {
		err := Load(context.Background(), language, func(context.Context, string) ([]byte, error) {
			return Collect(tree, language, true)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Collect joins the texts of a language from all the folders of a tree, without their
// comments. Those in a folder named coach are for the engine alone, and come only if coaches is set.
func Collect(tree fs.FS, language string, coaches bool) (joined []byte, err error) {
	err = fs.WalkDir(tree, ".", func(name string, _ fs.DirEntry, err error) error {
		if !coaches && path.Base(name) == "coach" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path.Join("/", name), "/"+File(language)) {
			return err
		}
		data, err := fs.ReadFile(tree, name)
		for key, text := range entries(string(data)) {
			joined = append(joined, key+"="+text+"\n"...)
		}
		return err
	})
	return joined, err
}

// Add adds the texts in a file to a language.
func Add(language, file string) {
	if texts[language] == nil {
		texts[language] = map[string]string{}
	}
	maps.Insert(texts[language], entries(file))
}

// entries returns the keys and texts of a file, in order.
func entries(file string) iter.Seq2[string, string] {
	return func(yield func(key, text string) bool) {
		for line := range strings.Lines(strings.TrimPrefix(file, "\ufeff")) {
			key, text, ok := strings.Cut(line, "=")
			if ok && !strings.HasPrefix(line, "#") && !yield(strings.TrimSpace(key), strings.TrimSpace(text)) {
				return
			}
		}
	}
}

func find(language, key string) string { return texts[language][key] }
