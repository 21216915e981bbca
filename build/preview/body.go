package preview

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/andybalholm/brotli"
)

// brotliLevel is a level that hosts can afford as they serve. The size budgets
// are stated at it.
const brotliLevel = 5

// A body is a file, ready to be sent.
type body struct {
	data     []byte
	etag     string
	modified time.Time
}

// A bodyCache saves compressing the wasm anew for every request.
type bodyCache struct {
	mu     sync.Mutex
	bodies map[bodyKey]body
}

type bodyKey struct{ name, encoding string }

func (c *bodyCache) load(site fs.FS, name, encoding string) (body, error) {
	info, err := fs.Stat(site, name)
	if err != nil {
		return body{}, err
	}
	key := bodyKey{name, encoding}
	c.mu.Lock()
	b, ok := c.bodies[key]
	c.mu.Unlock()
	if ok && b.modified.Equal(info.ModTime()) {
		return b, nil
	}

	data, err := fs.ReadFile(site, name)
	if err != nil {
		return body{}, err
	}
	if data, err = compress(data, encoding); err != nil {
		return body{}, err
	}
	b = body{data: data, etag: fmt.Sprintf(`"%.12x"`, sha256.Sum256(data)), modified: info.ModTime()}

	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bodies == nil {
		c.bodies = map[bodyKey]body{}
	}
	c.bodies[key] = b
	return b, nil
}

// chooseEncoding returns "br", "gzip" or, for no compression, "".
func chooseEncoding(name, accepted string) string {
	if path.Ext(name) == ".png" {
		return ""
	}
	for _, encoding := range []string{"br", "gzip"} {
		for offer := range strings.SplitSeq(strings.ReplaceAll(accepted, " ", ""), ",") {
			if coding, weight, _ := strings.Cut(offer, ";"); coding == encoding && weight != "q=0" {
				return encoding
			}
		}
	}
	return ""
}

func compress(data []byte, encoding string) ([]byte, error) {
	var (
		out bytes.Buffer
		w   io.WriteCloser
	)
	switch encoding {
	case "br":
		w = brotli.NewWriterLevel(&out, brotliLevel)
	case "gzip":
		w = gzip.NewWriter(&out)
	default:
		return data, nil
	}
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
