package server

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/patience/patience/web"
)

func echo(_ context.Context, op string, _ []byte) []byte { return []byte(op) }

func respond(h http.Handler, r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func post(ctx context.Context, op string, body io.Reader) *http.Request {
	return httptest.NewRequestWithContext(ctx, http.MethodPost, "http://"+DefaultAddr+"/api/"+op, body)
}

func TestOnlyOurOwnHostAndOriginAreAnswered(t *testing.T) {
	for _, c := range []struct {
		listening, host, origin string
		answered                bool
	}{
		{DefaultAddr, DefaultAddr, "", true},
		{DefaultAddr, DefaultAddr, "http://" + DefaultAddr, true},
		{DefaultAddr, "LocalHost:9000", "http://localhost:9000", true},
		{DefaultAddr, "[::1]:4852", "", true},
		{DefaultAddr, "elsewhere.example:4852", "", false},
		{DefaultAddr, "localhost.elsewhere.example", "", false},
		{DefaultAddr, "192.0.2.7:4852", "", false},
		{DefaultAddr, DefaultAddr, "http://elsewhere.example", false},
		{DefaultAddr, DefaultAddr, "http://127.0.0.1:8080", false},
		{DefaultAddr, DefaultAddr, "null", false},
		{":4852", "192.0.2.7:4852", "http://192.0.2.7:4852", true},
		{":4852", "", "", false},
		{"0.0.0.0:4852", "elsewhere.example:4852", "", false},
		{"desk.example:4852", "desk.example:4852", "", true},
	} {
		r := post(t.Context(), "games", nil)
		r.Host = c.host
		r.Header.Set("Origin", c.origin)
		if code := respond(handler(c.listening, echo), r).Code; (code == http.StatusOK) != c.answered {
			t.Errorf("%+v: status %d", c, code)
		}
	}
}

func TestThePageComesWithAStrictPolicy(t *testing.T) {
	w := respond(handler(DefaultAddr, echo), httptest.NewRequest(http.MethodGet, URL(DefaultAddr), nil))
	policy := w.Header().Get("Content-Security-Policy")
	if !strings.Contains(w.Body.String(), "page.js") || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("policy %q, page:\n%s", policy, w.Body)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestALargeRequestIsRefusedUnread(t *testing.T) {
	for _, declared := range []int64{-1, 1 << 40} {
		r := post(t.Context(), "play", endless{})
		r.ContentLength = declared
		if w := respond(handler(DefaultAddr, echo), r); w.Code != http.StatusRequestEntityTooLarge || !strings.Contains(w.Body.String(), "8 MiB") {
			t.Errorf("status %d: %s", w.Code, w.Body)
		}
	}
}

func TestSearchesAreLimitedAndMovesDoNotWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		started, finish := make(chan bool, runningSearches+waitingSearches), make(chan bool)
		h := handler(DefaultAddr, func(_ context.Context, op string, _ []byte) []byte {
			if op == "think" {
				started <- true
				<-finish
			}
			return nil
		})
		for range cap(started) {
			go respond(h, post(t.Context(), "think", nil))
		}
		synctest.Wait()
		search, move := respond(h, post(t.Context(), "think", nil)), respond(h, post(t.Context(), "play", nil))
		if len(started) != runningSearches || search.Code != http.StatusServiceUnavailable || move.Code != http.StatusOK {
			t.Errorf("%d running; one more search got %d, and a move %d", len(started), search.Code, move.Code)
		}
		long := post(t.Context(), "play", strings.NewReader(strings.Repeat(" ", longRequest+1)))
		if code := respond(h, long).Code; code != http.StatusServiceUnavailable {
			t.Errorf("a move in a very long game got %d", code)
		}
		for _, op := range []string{"statistics", "export", "import", "browse"} {
			if code := respond(h, post(t.Context(), op, nil)).Code; code != http.StatusServiceUnavailable {
				t.Errorf("%s got %d", op, code)
			}
		}
		close(finish)
		synctest.Wait()
		if len(started) != cap(started) {
			t.Errorf("only %d had their turn", len(started))
		}
	})
}

func TestOpeningAGameIsLimitedButWaitsForNoSearch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const room = runningSearches + waitingSearches
		started, finish := make(chan string, 2*room), make(chan bool)
		defer synctest.Wait()
		defer close(finish)
		h := handler(DefaultAddr, func(_ context.Context, op string, _ []byte) []byte {
			if op == "think" || op == "resume" {
				started <- op
				<-finish
			}
			return nil
		})
		for i, op := range []string{"think", "resume"} {
			for range room {
				go respond(h, post(t.Context(), op, nil))
			}
			synctest.Wait()
			if len(started) != (i+1)*runningSearches {
				t.Errorf("with %s, %d are running", op, len(started))
			}
		}
		for _, op := range []string{"reload", "link", "reopen", "puzzle", "deal"} {
			if code := respond(h, post(t.Context(), op, nil)).Code; code != http.StatusServiceUnavailable {
				t.Errorf("%s got %d", op, code)
			}
		}
	})
}

func TestASearchEndsWhenItsPageGoes(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	ended := make(chan bool)
	server := httptest.NewServer(handler(DefaultAddr, func(search context.Context, _ string, _ []byte) []byte {
		leave()
		<-search.Done()
		close(ended)
		return nil
	}))
	defer server.Close()
	r, _ := http.NewRequestWithContext(ctx, http.MethodPost, server.URL+"/api/think", strings.NewReader("{}"))
	if _, err := server.Client().Do(r); err == nil {
		t.Error("the search was answered")
	}
	<-ended
}

func TestContentTypesDoNotComeFromTheSystem(t *testing.T) {
	files, _ := fs.Glob(web.Page(), "*")
	for _, file := range files {
		if mediaTypes[path.Ext(file)] == "" {
			t.Errorf("%s has no media type", file)
		}
	}
	for file, want := range map[string]string{"": "text/html", "page.css": "text/css", "page.js": "text/javascript", "icon.svg": "image/svg+xml"} {
		_ = mime.AddExtensionType(cmp.Or(path.Ext(file), ".html"), "text/plain") // as a Windows registry may
		w := respond(handler(DefaultAddr, echo), httptest.NewRequest(http.MethodGet, URL(DefaultAddr)+file, nil))
		if got := w.Header().Get("Content-Type"); !strings.HasPrefix(got, want) {
			t.Errorf("%q is served as %s", file, got)
		}
	}
}

// roomOffered is a body that never comes, and notes how much memory was waiting for it.
type roomOffered struct{ bytes int }

func (r *roomOffered) Read(p []byte) (int, error) {
	r.bytes = cap(p)
	return 0, io.ErrUnexpectedEOF
}

func TestADeclaredLengthReservesNoMemory(t *testing.T) {
	var room roomOffered
	r := post(t.Context(), "import", &room)
	r.ContentLength = 40 << 20
	if w := respond(handler(DefaultAddr, echo), r); w.Code != http.StatusBadRequest || room.bytes > 64<<10 {
		t.Errorf("status %d, with %d bytes held", w.Code, room.bytes)
	}
}
