package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/patience/patience/internal/words"
)

// The page loads only its own files and a picture that the player gives it, talks only to its own server, and builds no node from markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// name is the Server header, by which one copy of the program knows another.
const name = "patience"

// guard keeps out other sites' pages, which a browser lets send requests to loopback.
func guard(addr string, next http.Handler) http.Handler {
	listening := hostOf(addr)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Server", name)
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-cache")
		switch origin := r.Header.Get("Origin"); {
		case !answersTo(hostOf(r.Host), listening):
			http.Error(w, words.ServerWrongHost, http.StatusForbidden)
		case origin != "" && !strings.EqualFold(origin, "http://"+r.Host):
			http.Error(w, words.ServerWrongOrigin, http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// answersTo refuses any name that a stranger's DNS could point here.
// It takes any port, so that the table works through a tunnel.
func answersTo(host, listening string) bool {
	if isLoopback(host) || host != "" && host == listening {
		return true
	}
	_, err := netip.ParseAddr(host)
	return err == nil && !isLoopback(listening)
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && ip.IsLoopback()
}

func hostOf(addr string) string { return strings.ToLower((&url.URL{Host: addr}).Hostname()) }
