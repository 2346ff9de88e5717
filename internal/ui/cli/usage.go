package cli

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// usageError is a fault in the command line itself, which the help can put right.
type usageError struct{ error }

func misuse(message string) error { return usageError{errors.New(message)} }

func noUnknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := games.Find(args[0]); err == nil {
		return misuse(words.GameForCommand(args[0]))
	}
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return misuse(words.NoSuchCommandButNear(args[0], near))
	}
	return misuse(words.NoSuchCommand(args[0]))
}

// refuseUnknownTopics makes cobra's own two commands fail on a wrong argument, as the others do.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Args = func(_ *cobra.Command, args []string) error {
			if topic, _, _ := root.Find(args); topic == root {
				return noUnknownCommand(root, args)
			}
			return nil
		}
	}
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.Args = cobra.ArbitraryArgs
		completion.RunE = func(*cobra.Command, []string) error { return misuse(words.NameAShell) }
	}
}

// arguments allows that many arguments at most, and requires those that it is told to ask for.
func arguments(most int, required ...string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) < len(required):
			return misuse(words.NameAnArgument(required[len(args)]))
		case len(args) > most:
			return misuse(words.OneArgumentTooMany(args[most]))
		}
		return nil
	}
}

// What arguments asks for.

func aGame() string { return words.AGame(games.Names()) }

func findGame(name string) (game.Game, error) {
	game, err := games.Find(name)
	if err == nil {
		return game, nil
	}
	_, isLink := record.FindLink(name)
	if info, missing := os.Stat(name); isLink || name == standardInput || missing == nil && !info.IsDir() {
		return nil, misuse(words.NameGameFirst(name, aGame()))
	}
	return nil, usageError{err}
}

// completeGame offers the games for a first argument.
func completeGame(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return games.Names(), cobra.ShellCompDirectiveNoFileComp
}

// completeGameAndFile offers the games for a first argument, and files for a second.
func completeGameAndFile(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 1 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return completeGame(cmd, args, typed)
}

// completeFlag can fail only for a flag that was never defined, which the transcripts would show.
func completeFlag(cmd *cobra.Command, flag string, choices func(args []string) []string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		return choices(args), cobra.ShellCompDirectiveNoFileComp
	})
}
