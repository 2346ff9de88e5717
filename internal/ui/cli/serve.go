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
	"github.com/patience/patience/internal/words"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: words.UsageServeShort,
		Long:  words.UsageServeLong,
		Example: `  patience serve --no-open
  patience serve --addr 127.0.0.1:8080
  patience serve --addr 0.0.0.0:4852     for a phone on the same network`,
		Args: arguments(0),
	}
	addr := cmd.Flags().String("addr", server.DefaultAddr, words.FlagServeAddr)
	noOpen := cmd.Flags().Bool("no-open", false, words.FlagServeNoOpen)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return serve(cmd, *addr, !*noOpen) }
	return cmd
}

func serveAndOpen(cmd *cobra.Command, _ []string) error { return serve(cmd, server.DefaultAddr, true) }

func serve(cmd *cobra.Command, addr string, open bool) error {
	if _, port, err := net.SplitHostPort(addr); err != nil || port == "" {
		return misuse(words.GiveAddress(server.DefaultAddr, addr))
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		switch running, serves := server.Running(ctx, addr); {
		case serves:
			printAddresses(cmd, words.TableIsAlreadyAt(server.URL(addr)), addr)
			if open {
				openBrowser(cmd, server.URL(addr))
			}
			return nil
		case running:
			return errors.New(words.PortHasPatience(addr))
		}
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return words.CannotListen(addr, failure.Err)
	} else if err != nil {
		return err
	}

	history, err := local.OpenHistory("")
	if err != nil {
		warn(cmd, words.GamesWillNotBeSaved(err))
	}
	if !server.Private(listener.Addr().String()) {
		warn(cmd, errors.New(words.OpenToAnyone))
	}
	printAddresses(cmd, words.TableIsAt(server.URL(listener.Addr().String())), listener.Addr().String())
	fmt.Fprintln(cmd.OutOrStdout(), words.HowToStopServing)
	if open {
		go openBrowser(cmd, server.URL(listener.Addr().String())) // some openers return only when the browser closes
	}
	return server.Serve(ctx, listener, server.Handler(history, addr))
}

func printAddresses(cmd *cobra.Command, announcement, addr string) {
	fmt.Fprintln(cmd.OutOrStdout(), announcement)
	if server.Private(addr) {
		return
	}
	own, err := net.InterfaceAddrs()
	if err != nil {
		warn(cmd, words.AddressesNotKnown(err))
	}
	for _, url := range server.NetworkURLs(addr, own) {
		fmt.Fprintln(cmd.OutOrStdout(), words.OpenOnAPhone(url))
	}
}

func openBrowser(cmd *cobra.Command, url string) {
	browser.Stdout, browser.Stderr = nil, nil // a pipe would outlive this process in the browser
	if !hasDesktop() || browser.OpenURL(url) != nil {
		cmd.PrintErrln(words.NoBrowserOpened)
	}
}

// hasDesktop is false where the system's opener would start a text browser, which cannot show the table.
func hasDesktop() bool {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return true
	}
	return os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY")+os.Getenv("BROWSER")+os.Getenv("WSL_DISTRO_NAME") != ""
}
