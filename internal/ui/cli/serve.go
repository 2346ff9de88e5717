package cli

import (
	"errors"
	"fmt"
	"net"
	"os"
	"runtime"

	"github.com/cli/browser"
	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/ui/local"
	"github.com/patience/patience/internal/ui/server"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Play at the browser table",
		Long: `Serve the browser table and open it, which is also what patience does with no
command. It shares its games with the terminal table. If another patience is
already serving at the address, that one is opened instead.`,
		Example: `  patience serve --no-open
  patience serve --addr 127.0.0.1:8080
  patience serve --addr 0.0.0.0:4852     for a phone on the same network`,
		Args: arguments(0),
	}
	addr := cmd.Flags().String("addr", server.DefaultAddr, "listen on this `HOST:PORT`; port 0 takes any that is free")
	noOpen := cmd.Flags().Bool("no-open", false, "print the address, but open no browser")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return serve(cmd, *addr, !*noOpen) }
	return cmd
}

func serveAndOpen(cmd *cobra.Command, _ []string) error { return serve(cmd, server.DefaultAddr, true) }

func serve(cmd *cobra.Command, addr string, open bool) error {
	if _, port, err := net.SplitHostPort(addr); err != nil || port == "" {
		return misuse("--addr takes a host and a port, such as %s, not %.40q", server.DefaultAddr, addr)
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		switch running, serves := server.Running(ctx, addr); {
		case serves:
			printAddresses(cmd, "already at", addr)
			if open {
				openBrowser(cmd, server.URL(addr))
			}
			return nil
		case running:
			return fmt.Errorf("cannot listen on %s: another patience has that port, and serves this machine only\nStop it first, or choose another port", addr)
		}
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return fmt.Errorf("cannot listen on %s: %w\nChoose another address, as in: patience serve --addr 127.0.0.1:0", addr, failure.Err)
	} else if err != nil {
		return err
	}

	history, err := local.OpenHistory("")
	if err != nil {
		warn(cmd, fmt.Errorf("games will not be saved: %w", err))
	}
	if !server.Private(listener.Addr().String()) {
		warn(cmd, errors.New("anyone who can reach this address can read and play your games"))
	}
	printAddresses(cmd, "at", listener.Addr().String())
	fmt.Fprintln(cmd.OutOrStdout(), "Press Ctrl-C to stop. Every move is saved as it is made.")
	if open {
		go openBrowser(cmd, server.URL(listener.Addr().String())) // some openers return only when the browser closes
	}
	return server.Serve(ctx, listener, server.Handler(history, addr))
}

func printAddresses(cmd *cobra.Command, at, addr string) {
	fmt.Fprintf(cmd.OutOrStdout(), "The table is %s %s\n", at, server.URL(addr))
	if server.Private(addr) {
		return
	}
	own, err := net.InterfaceAddrs()
	if err != nil {
		warn(cmd, fmt.Errorf("this machine's addresses are not known: %w", err))
	}
	for _, url := range server.NetworkURLs(addr, own) {
		fmt.Fprintf(cmd.OutOrStdout(), "On a phone or another computer, open %s\n", url)
	}
}

func openBrowser(cmd *cobra.Command, url string) {
	browser.Stdout, browser.Stderr = nil, nil // a pipe would outlive this process in the browser
	if !hasDesktop() || browser.OpenURL(url) != nil {
		cmd.PrintErrln("No browser could be opened: visit that address yourself, or try 'patience play' in this terminal.")
	}
}

// hasDesktop is false where the system's opener would start a text browser, which cannot show the table.
func hasDesktop() bool {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return true
	}
	return os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY")+os.Getenv("BROWSER")+os.Getenv("WSL_DISTRO_NAME") != ""
}
