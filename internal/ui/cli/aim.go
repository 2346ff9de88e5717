package cli

import (
	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
)

// addAimFlag gives the aim that --aim names, which is empty if the flag is not used.
func addAimFlag(cmd *cobra.Command, usage string) *game.Aim {
	aim := new(game.Aim)
	cmd.Flags().Func("aim", usage, func(name string) (err error) {
		*aim, err = game.ParseAim(name)
		return err
	})
	completeFlag(cmd, "aim", func([]string) []string { return []string{string(game.Solo), string(game.Coached)} })
	return aim
}

// chanceKeys is the chance of a win after a redeal, as --json prints it.
type chanceKeys struct {
	Chance     *float64 `json:"chance,omitempty"`
	ChanceSolo *float64 `json:"chance_solo,omitempty"`
}

func newChanceKeys(chances *finding.Chances) chanceKeys {
	if chances == nil {
		return chanceKeys{}
	}
	return chanceKeys{Chance: &chances.Coached, ChanceSolo: &chances.Solo}
}
