package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"time"
)

// DefaultAddr is fixed, because a browser's bookmarks and settings belong to an origin.
const DefaultAddr = "127.0.0.1:4852"

// transferTime is how long a request may take to arrive, and its answer to be taken.
const transferTime = time.Minute

// URL is the address at which a browser on this machine finds a server that listens on addr.
func URL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if isEverywhere(host) {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port) + "/"
}

func isEverywhere(host string) bool { return host == "" || net.ParseIP(host).IsUnspecified() }

// NetworkURLs are the addresses at which other machines find a server that listens on addr,
// given this machine's own, as net.InterfaceAddrs lists them.
func NetworkURLs(addr string, own []net.Addr) []string {
	host, port, _ := net.SplitHostPort(addr)
	if !isEverywhere(host) {
		return nil
	}
	var short, long []string
	for _, each := range own {
		prefix, err := netip.ParsePrefix(each.String())
		if err != nil || !prefix.Addr().IsGlobalUnicast() {
			continue
		}
		url := URL(net.JoinHostPort(prefix.Addr().String(), port))
		if prefix.Addr().Is4() {
			short = append(short, url)
		} else {
			long = append(long, url)
		}
	}
	if len(short) == 0 {
		return long // nobody types an IPv6 address who has a choice
	}
	return short
}

// Private reports whether only this machine can reach addr.
func Private(addr string) bool { return isLoopback(hostOf(addr)) }

// Running reports whether another copy of this program holds addr's port, and if so whether it serves all that addr asks for.
func Running(ctx context.Context, addr string) (running, serves bool) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, URL(addr), nil)
	if err != nil {
		return false, false
	}
	if isEverywhere(hostOf(addr)) {
		request.Host = net.IPv4zero.String() // a copy on loopback alone does not answer to this
	}
	// A bare transport follows no redirect and asks no proxy.
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return false, false
	}
	defer response.Body.Close()
	running = response.Header.Get("Server") == name
	return running, running && response.StatusCode == http.StatusOK
}

// Serve answers requests until ctx ends. It then cancels the searches and lets any save finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       transferTime,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
	}
	// A browser opens connections that it never uses, and Shutdown would wait for those.
	grace, cancel := context.WithTimeout(context.Background(), 500*time.Millisecond)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
