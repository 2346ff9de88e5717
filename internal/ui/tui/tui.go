// Package tui is the terminal table. It draws a play.Scene and sends back commands, and knows no rule.
package tui

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/ui/local"
	"github.com/patience/patience/internal/words"
)

// Options say what to play, and where.
type Options = local.Options

// ErrNoTerminal means that there is no screen to draw on. Nothing has been read or saved.
var ErrNoTerminal = errors.New(words.ScreenNeedsTerminal)

// Run plays until the player quits or ctx is cancelled. In is a terminal, or
// else nil for the process's own, as when standard input has held the layout.
func Run(ctx context.Context, o Options) error {
	if !local.IsTerminal(o.Out) || os.Getenv("TERM") == "dumb" || o.In != nil && !local.IsTerminal(o.In) {
		return ErrNoTerminal
	}
	ctx, stopThinking := context.WithCancel(ctx)
	defer stopThinking()
	m, err := newModel(ctx, o)
	if err != nil {
		return err
	}
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithOutput(o.Out)}
	if o.In != nil {
		options = append(options, tea.WithInput(o.In))
	}
	_, err = tea.NewProgram(m, options...).Run()
	if errors.Is(err, tea.ErrInterrupted) || ctx.Err() != nil {
		err = nil
	}
	_, unwritten := io.WriteString(o.Out, m.session.End())
	return cmp.Or(err, unwritten)
}
