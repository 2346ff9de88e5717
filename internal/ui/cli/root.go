// Package cli is the command line, with one file to a command.
package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/words"
)

// The exit statuses other than 0, which means that an answer was given.
const (
	exitFailed      = 1
	exitMisused     = 2
	exitInterrupted = 130
)

// Main runs the command that the process's arguments name, and returns its exit status.
func Main() int {
	// Cobra would otherwise refuse to start from a double click on Windows.
	cobra.MousetrapHelpText = ""
	cobra.EnableCommandSorting = false
	cmd, err := rootCommand().ExecuteC()
	_, misused := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return 0
	case isBrokenPipe(err):
		return exitFailed
	case errors.Is(err, context.Canceled):
		if err == context.Canceled {
			err = errors.New(words.Interrupted)
		}
		warn(cmd, err)
		return exitInterrupted
	case misused:
		warn(cmd, err)
		cmd.PrintErr(words.SeeHelp(cmd.CommandPath()))
		return exitMisused
	}
	warn(cmd, err)
	return exitFailed
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:                        "patience",
		Short:                      words.UsagePatienceShort,
		Long:                       words.UsagePatienceLong,
		Example:                    words.UsagePatienceExamples,
		Version:                    version(),
		Args:                       noUnknownCommand,
		RunE:                       serveAndOpen,
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
	}
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{err} })
	addGroup(root, words.UsageGroupPlaying, serveCommand(), playCommand(), puzzleCommand(), rulesCommand())
	addGroup(root, words.UsageGroupDeals, dealCommand(), solveCommand(), replayCommand(), hintCommand(), reviewCommand())
	addGroup(root, words.UsageGroupRates, surveyCommand(), reportCommand())
	addGroup(root, words.UsageGroupHistory, gamesCommand(), statsCommand(), exportCommand(), importCommand())
	refuseUnknownTopics(root)
	refuseRepeatedFlags(root)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
	}
	root.AddCommand(commands...)
}

// interruptible returns a context that Ctrl-C or a request to terminate cancels.
// A second signal ends the process at once. A command asks for this only once it
// has read its input, because a context cannot interrupt a read from a terminal.
func interruptible(cmd *cobra.Command, more ...os.Signal) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), append(more, os.Interrupt, syscall.SIGTERM)...)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// hangUp returns the signal of a closing terminal, or none under nohup. A survey must catch
// it in order to end its bots, which are in process groups of their own.
func hangUp() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return nil
	}
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP) // it often comes twice, and the second must not end the process
	return []os.Signal{syscall.SIGHUP}
}
