// Command pictures redraws public/icons from the logo, and public/pictures from
// the site as it is today. Both are committed, so that a build needs no browser.
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"

	"quartet/build/drive"
)

func main() {
	drive.Run(func(t drive.T) {
		s := studio{t: t, public: filepath.Join(drive.Root(t), "public")}
		s.drawIcons()
		s.takePictures()
	})
}

// A studio makes the files of public/ that a browser draws.
type studio struct {
	t      drive.T
	public string
}

func (s studio) must(err error) {
	if err != nil {
		s.t.Fatalf("%v", err)
	}
}

// blankPage returns a tab to draw in, outside the site and its Content-Security-Policy.
func (s studio) blankPage(options ...drive.Option) *drive.Page {
	return drive.ServeDir(s.t, s.public).NewPage(options...)
}

func (s studio) save(name string, data []byte) {
	file := filepath.Join(s.public, filepath.FromSlash(name))
	s.must(os.MkdirAll(filepath.Dir(file), 0o755))
	s.must(os.WriteFile(file, data, 0o644))
	fmt.Printf("%7d public/%s\n", len(data), name)
}

// savePNG compresses harder than the browser does.
func (s studio) savePNG(name string, data []byte) {
	image, err := png.Decode(bytes.NewReader(data))
	s.must(err)
	var out bytes.Buffer
	s.must((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&out, image))
	s.save(name, out.Bytes())
}
