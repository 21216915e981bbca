// Command pack writes a built site as a .tar.gz archive. The archive records no
// times or owners, so the same site gives the same bytes.
package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
)

func main() {
	dist := flag.String("dist", "dist", "the `folder` to pack")
	out := flag.String("out", "quartet.tar.gz", "the `archive` to write")
	flag.Parse()

	if err := pack(*dist, *out); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
	fmt.Println("Wrote", *out)
}

// pack puts the files of dist in the archive's one folder, quartet.
func pack(dist, out string) error {
	site := os.DirFS(dist)
	if _, err := fs.Stat(site, "index.html"); err != nil {
		return fmt.Errorf("%s holds no site: run `make build`", dist)
	}
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zip)
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(site, name)
		if err != nil {
			return err
		}
		if err := archive.WriteHeader(&tar.Header{Name: "quartet/" + name, Mode: 0o644, Size: int64(len(data))}); err != nil {
			return err
		}
		_, err = archive.Write(data)
		return err
	})
	if err := errors.Join(err, archive.Close(), zip.Close()); err != nil {
		return err
	}
	return os.WriteFile(out, packed.Bytes(), 0o644)
}
