package drive

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"

	"quartet/build/preview"
)

// A Server serves a build through the preview server's handler, with the
// build's own headers, on an origin of its own.
type Server struct {
	URL string // with no final slash

	t      T
	server *httptest.Server

	mu        sync.Mutex
	site      http.Handler
	intercept func(http.ResponseWriter, *http.Request) bool
	requests  []Request
}

// A Request is one that has reached a server.
type Request struct {
	Path   string
	Status int
	Bytes  int // of the body, as sent
}

// Serve serves [Dist] until the test ends.
func Serve(t T) *Server {
	t.Helper()
	return ServeDir(t, Dist(t))
}

// ServeDir serves the build in dir until the test ends.
func ServeDir(t T, dir string) *Server {
	s := &Server{t: t}
	s.Deploy(dir)
	s.server = httptest.NewServer(http.HandlerFunc(s.handle))
	s.URL = s.server.URL
	t.Cleanup(s.Stop)
	return s
}

// handlers holds one handler a folder, so that each file is compressed once a run.
var handlers sync.Map

// Deploy serves the build in dir from now on.
func (s *Server) Deploy(dir string) {
	handler, _ := handlers.LoadOrStore(dir, preview.New(dir))
	s.mu.Lock()
	defer s.mu.Unlock()
	s.site = handler.(http.Handler)
}

// Intercept shows each request to f first. If f reports true, it has answered
// the request itself. Nil ends the interception.
func (s *Server) Intercept(f func(http.ResponseWriter, *http.Request) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = f
}

// Requests returns the requests that have been answered so far.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Stop takes the server away, which is how a test goes offline: the browser's
// own emulation does not reach a service worker.
func (s *Server) Stop() {
	s.server.CloseClientConnections()
	s.server.Close()
}

func (s *Server) handle(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	site, intercept := s.site, s.intercept
	s.mu.Unlock()
	if intercept != nil && intercept(w, r) {
		return
	}

	// The request is on record before the browser can act on the answer.
	answer := httptest.NewRecorder()
	site.ServeHTTP(answer, r)
	s.mu.Lock()
	s.requests = append(s.requests, Request{r.URL.Path, answer.Code, answer.Body.Len()})
	s.mu.Unlock()

	maps.Copy(w.Header(), answer.Header())
	w.WriteHeader(answer.Code)
	_, _ = answer.Body.WriteTo(w) // It fails only when the browser has left.
}
