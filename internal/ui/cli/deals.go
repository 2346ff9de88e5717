package cli

import (
	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
)

// addDealsFlag adds --deals, which is nil unless it is given.
func addDealsFlag(cmd *cobra.Command) *batch.Deals {
	deals := new(batch.Deals)
	cmd.Flags().Var(parsed[batch.Deals]{value: deals, parse: batch.ParseDeals}, "deals", words.FlagDeals)
	return deals
}

// forList returns the game and rules for --deals, which takes the place of any other start.
func (f *startFlags) forList(args []string) (g game.Game, setup game.Setup, err error) {
	if g, err = findGame(args[0]); err != nil {
		return nil, setup, err
	}
	if starts := f.named(args[1:]); len(starts) > 0 {
		return nil, setup, misuse(words.DealsAndAnotherStart(starts[0], f.cmd.Name()))
	}
	if f.rules.Real || f.rules.RedealsLeft != nil {
		return nil, setup, misuse(words.LayoutFlagsWithDeals)
	}
	setup, err = checkRules(g, f.rules)
	return g, setup, err
}

// openEach lays out the deals in turn, until use fails.
func (f *startFlags) openEach(args []string, deals batch.Deals, use func(*record.Table) error) error {
	g, setup, err := f.forList(args)
	if err != nil {
		return err
	}
	for setup.Deal = range deals.All() {
		t, err := record.New(g, setup)
		if err == nil {
			err = use(t)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
