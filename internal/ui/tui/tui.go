// Package tui is the terminal table. It draws a table.View and sends back moves, and knows no rule.
package tui

import (
	"cmp"
	"context"
	"errors"
	"os"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/play"
)

// Options say what to play, and where.
type Options = play.Options

// ErrNoTerminal means that there is no screen to draw on. Nothing has been read or saved.
var ErrNoTerminal = errors.New("the table needs a terminal; --plain plays without one")

// Run plays until the player quits or ctx is cancelled. In is a terminal, or
// else nil for the process's own, as when standard input has held the layout.
func Run(ctx context.Context, o Options) error {
	if !play.IsTerminal(o.Out) || os.Getenv("TERM") == "dumb" || o.In != nil && !play.IsTerminal(o.In) {
		return ErrNoTerminal
	}
	s, err := play.Begin(ctx, o)
	if err != nil {
		return err
	}
	ctx, stopThinking := context.WithCancel(ctx)
	defer stopThinking()
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithOutput(o.Out)}
	if o.In != nil {
		options = append(options, tea.WithInput(o.In))
	}
	_, err = tea.NewProgram(newModel(ctx, s, preferencesPath(o.Store)), options...).Run()
	if errors.Is(err, tea.ErrInterrupted) || ctx.Err() != nil {
		err = nil
	}
	return cmp.Or(err, s.End(o.Out))
}
