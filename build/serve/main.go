// Command serve shows a built site on localhost, as Netlify would serve it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"quartet/build/preview"
)

func main() {
	dist := flag.String("dist", "dist", "the `folder` to serve")
	port := flag.Int("port", 8000, "the port to listen on, or 0 for any free one")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := serve(ctx, os.Stdout, *dist, *port)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "serve:", err)
		os.Exit(1)
	}
}

// serve prints the site's URL to out, and serves it until ctx ends.
func serve(ctx context.Context, out io.Writer, dist string, port int) error {
	if _, err := os.Stat(filepath.Join(dist, "index.html")); err != nil {
		return fmt.Errorf("%s holds no site: run `make build`", dist)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("port %d is taken: choose another, as in `make serve PORT=%d`", port, port+1)
	}
	if err != nil {
		return err
	}
	if addr, ok := listener.Addr().(*net.TCPAddr); ok {
		port = addr.Port
	}
	fmt.Fprintf(out, "Quartet is at http://localhost:%d (Ctrl+C stops it)\n", port)

	server := &http.Server{Handler: preview.New(dist), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
