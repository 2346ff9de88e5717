package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"
)

// DefaultAddr is fixed, because a browser's bookmarks and settings belong to an origin.
const DefaultAddr = "127.0.0.1:4852"

// URL is the address at which a browser on this machine finds a server that listens on addr.
func URL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if ip := net.ParseIP(host); host == "" || ip.IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port) + "/"
}

// Private reports whether only this machine can reach addr.
func Private(addr string) bool { return isLoopback(hostOf(addr)) }

// Running reports whether what holds addr is another copy of this program.
func Running(ctx context.Context, addr string) bool {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, URL(addr), nil)
	if err != nil {
		return false
	}
	// A bare transport follows no redirect and asks no proxy.
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.Header.Get("Server") == name
}

// Serve answers requests until ctx ends. It then cancels the searches and lets any save finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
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
