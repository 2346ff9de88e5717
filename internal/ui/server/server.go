// Package server serves the page, the bridge and the player's history over HTTP, by default on loopback alone.
package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"path"
	"time"

	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/ui/bridge"
	"github.com/patience/patience/internal/ui/local"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/web"
)

// Two searches run at once, so that a hint in one tab need not wait for a lamp in another.
// A few more may wait their turn. Opening a game has a queue of the same size to
// itself, so that it waits for no search; moves never wait.
const (
	runningSearches = 2
	waitingSearches = 8
)

// longRequest is the size past which any request counts as a search. An ordinary game's record is a few kilobytes;
// one of this size takes thousands of moves to lay out.
const longRequest = 32 << 10

// mediaTypes are fixed here because on Windows the registry overrides those of package mime.
var mediaTypes = map[string]string{
	"":      "text/html; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

type answerer func(ctx context.Context, op string, body []byte) []byte

type api struct {
	answer             answerer
	searches, openings queue
}

// queue lets a few requests run at once, and a few more wait.
type queue struct{ admitted, running chan struct{} }

func newQueue() queue {
	return queue{make(chan struct{}, runningSearches+waitingSearches), make(chan struct{}, runningSearches)}
}

// Handler serves the table to pages of its own origin. Addr is where it was asked to listen.
func Handler(history play.History, addr string) http.Handler {
	return handler(addr, func(ctx context.Context, op string, body []byte) []byte {
		return bridge.Answer(ctx, local.Until(ctx, history), op, body)
	})
}

func handler(addr string, answer answerer) http.Handler {
	mux := http.NewServeMux()
	files := http.FileServerFS(web.Page())
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", mediaTypes[path.Ext(r.URL.Path)])
		files.ServeHTTP(w, r)
	})
	mux.Handle("POST /api/{op}", &api{answer, newQueue(), newQueue()})
	return guard(addr, mux)
}

func (a *api) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	op := r.PathValue("op")
	limit := bridge.MaxBytes(op)
	var body []byte
	var err error
	if r.ContentLength <= limit {
		body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge || r.ContentLength > limit {
		http.Error(w, words.ServerRequestTooLarge(limit>>20), http.StatusRequestEntityTooLarge)
		return
	}
	if err != nil {
		http.Error(w, words.ServerRequestCutShort, http.StatusBadRequest)
		return
	}
	if q, waits := a.queueFor(op, len(body)); waits {
		leave, err := q.admit(r.Context())
		if err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		defer leave()
	}
	// The request's context ends when its page goes, and the search with it.
	answer := a.answer(r.Context(), op, body)
	if r.Context().Err() != nil {
		panic(http.ErrAbortHandler) // to a page that is still there, a search cut short is a server that has gone
	}
	w.Header().Set("Content-Type", "application/json")
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTime))
	_, _ = w.Write(answer)
}

func (a *api) queueFor(op string, size int) (q queue, waits bool) {
	if bridge.Opens(op) {
		return a.openings, true
	}
	return a.searches, bridge.Searches(op) || size > longRequest
}

// admit waits for a request's turn.
func (q queue) admit(ctx context.Context) (leave func(), err error) {
	select {
	case q.admitted <- struct{}{}:
	default:
		return nil, errors.New(words.ServerBusy)
	}
	select {
	case q.running <- struct{}{}:
		return func() { <-q.running; <-q.admitted }, nil
	case <-ctx.Done():
		<-q.admitted
		return nil, ctx.Err()
	}
}
