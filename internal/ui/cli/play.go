package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/internal/ui/local"
	"github.com/patience/patience/internal/ui/plain"
	"github.com/patience/patience/internal/ui/tui"
	"github.com/patience/patience/internal/words"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [GAME [START]]",
		Short: words.UsagePlayShort,
		Long:  words.UsagePlayLong + startHelp,
		Example: `  patience play
  patience play gaps --difficulty easy
  patience play cartwheel --daily
  patience play gaps --puzzle next
  patience play cartwheel --real
  patience play gaps layout.txt --real --redeals-left 0
  patience play gaps --deal 1 --rules montana --plain`,
		Args: arguments(2),
	}
	start := addStartFlags(cmd)
	puzzle := cmd.Flags().String("puzzle", "", words.FlagPlayPuzzle)
	completeFlag(cmd, "puzzle", func([]string) []string { return protocol.PuzzleNames() })
	lineByLine := cmd.Flags().Bool("plain", false, words.FlagPlayPlain)
	aim := addAimFlag(cmd, words.FlagPlayAim)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		history, unsaved := store.Open("")
		if unsaved != nil {
			warn(cmd, words.GameWillNotBeSaved(unsaved))
		}
		options := tui.Options{Store: history, Aim: *aim, In: cmd.InOrStdin(), Out: cmd.OutOrStdout()}
		game, files := games.All()[0], args
		if len(args) > 0 {
			if game, err = findGame(args[0]); err != nil {
				return err
			}
			options.Game, files = game.About().Name, args[1:]
		}
		switch {
		case cmd.Flags().Changed("puzzle"):
			options.Puzzle = cmp.Or(*puzzle, protocol.NextPuzzle)
			if rules := start.rules; len(start.named(files)) > 0 || rules.Rules != "" || rules.Ranks != 0 || rules.Real || rules.RedealsLeft != nil {
				err = misuse(words.PuzzleFlagIsAlone)
			}
		case len(start.named(files)) > 0:
			start.showsDoubts = start.deal == 0 // the table checks only real cards
			options.Table, err = start.open(game, files)
			if err == nil && start.picture != nil && len(start.picture.Doubtful) > 0 {
				options.Check = new(local.CheckCommand(*start.picture, options.Table.Setup()))
				options.Table = nil
			}
		case start.rules.RedealsLeft != nil && !start.rules.Real:
			err = misuse(words.RedealsLeftNeedsLayout)
		case start.rules.Real || start.rules.Rules != "" || start.rules.Ranks != 0:
			options.Table, options.Real, err = underRules(cmd.Context(), history, game, start.rules)
		}
		if err != nil {
			return err
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		if !*lineByLine {
			screen := options
			if slices.Contains(files, standardInput) {
				screen.In = nil // standard input held the start, so the keys come from the terminal itself
			}
			if start.picture != nil && start.picture.MayBeUpsideDown && start.showsDoubts && screen.Table != nil {
				// The screen is about to cover the warning, so the table asks instead.
				screen.Check = new(local.CheckCommand(*start.picture, screen.Table.Setup()))
				screen.Table = nil
			}
			if err := tui.Run(ctx, screen); !errors.Is(err, tui.ErrNoTerminal) {
				return err
			}
		}
		return plain.Run(ctx, options)
	}
	return cmd
}

// underRules goes on with the game in hand if it is unfinished and has the rules of the flags.
// Otherwise it deals a new one or, with --real, returns the setup whose layout the table is to ask for.
func underRules(ctx context.Context, history *store.Store, g game.Game, flags *game.Setup) (*record.Table, *game.Setup, error) {
	setup, err := checkRules(g, flags)
	if err != nil {
		return nil, nil, err
	}
	if history != nil && flags.RedealsLeft == nil {
		wanted := setup
		if flags.Real {
			wanted = *flags // real cards go on by their own rules, unless others are named
		}
		if t := history.InHand(setup.Game); t != nil && t.Position().Outcome() == game.Playing && games.Agree(g, t, wanted) == nil {
			return t, nil, nil
		}
	}
	setup.RedealsLeft = flags.RedealsLeft
	if flags.Real {
		return nil, &setup, nil
	}
	t, err := analysis.FindDeal(ctx, g, setup, analysis.DealRequest{})
	return t, nil, err
}
