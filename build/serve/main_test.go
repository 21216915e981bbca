package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestServePrintsItsURLAndExplainsATakenPort(t *testing.T) {
	dist := t.TempDir()
	if err := serve(t.Context(), io.Discard, dist, 0); err == nil || !strings.Contains(err.Error(), "make build") {
		t.Errorf("an empty folder gives %v", err)
	}
	for _, name := range []string{"index.html", "_headers"} {
		if err := os.WriteFile(filepath.Join(dist, name), nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, out := io.Pipe()
	done := make(chan error)
	go func() {
		err := serve(ctx, out, dist, 0)
		out.Close()
		done <- err
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	url := regexp.MustCompile(`http://localhost:(\d+)`).FindStringSubmatch(line)
	if url == nil {
		t.Fatalf("printed %q, want a URL", line)
	}
	response, err := http.Get(url[0])
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Errorf("the printed URL gives %s", response.Status)
	}

	port, _ := strconv.Atoi(url[1])
	if err := serve(ctx, io.Discard, dist, port); err == nil || !strings.Contains(err.Error(), "port "+url[1]+" is taken") {
		t.Errorf("a taken port gives %v", err)
	}
	stop()
	if err := <-done; err != nil {
		t.Errorf("stopping gives %v", err)
	}
}
