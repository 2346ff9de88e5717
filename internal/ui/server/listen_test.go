package server

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestAnotherCopyIsToldFromAnotherProgram(t *testing.T) {
	// Every holder is on loopback, whatever it is told.
	for _, c := range []struct {
		holder          http.Handler
		asked           string
		running, serves bool
	}{
		{handler(DefaultAddr, echo), "127.0.0.1", true, true},
		{handler(DefaultAddr, echo), "0.0.0.0", true, false},
		{handler(DefaultAddr, echo), "", true, false},
		{handler("0.0.0.0:0", echo), "0.0.0.0", true, true},
		{handler("0.0.0.0:0", echo), "127.0.0.1", true, true},
		{http.NotFoundHandler(), "127.0.0.1", false, false},
	} {
		holder := httptest.NewServer(c.holder)
		_, port, _ := net.SplitHostPort(holder.Listener.Addr().String())
		if running, serves := Running(t.Context(), net.JoinHostPort(c.asked, port)); running != c.running || serves != c.serves {
			t.Errorf("%+v: running %v, serves %v", c, running, serves)
		}
		holder.Close()
	}
}

func TestAPhoneIsGivenAnAddressThatItCanUse(t *testing.T) {
	for _, c := range []struct{ addr, own, want string }{
		{"[::]:4852", "127.0.0.1/8 ::1/128 fe80::1/64 2001:db8::7/64 192.0.2.7/24", "http://192.0.2.7:4852/"},
		{":4852", "127.0.0.1/8 2001:db8::7/64", "http://[2001:db8::7]:4852/"},
		{DefaultAddr, "192.0.2.7/24", ""},
	} {
		var own []net.Addr
		for each := range strings.FieldsSeq(c.own) {
			ip, network, _ := net.ParseCIDR(each)
			own = append(own, &net.IPNet{IP: ip, Mask: network.Mask})
		}
		if got := NetworkURLs(c.addr, own); !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%+v: %q", c, got)
		}
	}
}

// pipes is a listener whose connections are in memory, so that a test's clock can run ahead.
type pipes struct {
	arriving chan net.Conn
	closing  sync.Once
}

func (p *pipes) Addr() net.Addr { return nil }
func (p *pipes) Close() error   { p.closing.Do(func() { close(p.arriving) }); return nil }

func (p *pipes) Accept() (net.Conn, error) {
	if conn, ok := <-p.arriving; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func TestAStalledTransferEndsAndALongSearchDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		listener := &pipes{arriving: make(chan net.Conn)}
		ctx, stop := context.WithCancel(t.Context())
		stopped := make(chan error)
		go func() {
			stopped <- Serve(ctx, listener, handler(DefaultAddr, func(_ context.Context, op string, _ []byte) []byte {
				if op == "review" {
					time.Sleep(2 * transferTime)
				}
				return []byte("answered")
			}))
		}()
		for _, c := range []struct {
			op, body string
			unread   time.Duration
			answered bool
		}{{"import", "{", 0, false}, {"export", "{}", 2 * transferTime, false}, {"review", "{}", 0, true}} {
			client, conn := net.Pipe()
			listener.arriving <- conn
			fmt.Fprintf(client, "POST /api/%s HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: 2\r\n\r\n%s", c.op, c.body)
			time.Sleep(c.unread)
			if response, _ := io.ReadAll(client); strings.Contains(string(response), "answered") != c.answered {
				t.Errorf("%+v: %q", c, response)
			}
		}
		stop()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
}
