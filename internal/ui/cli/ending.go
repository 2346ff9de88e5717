package cli

import (
	"context"
	"fmt"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/search"
)

// standing is what every answer says of a Gaps position's redeals.
type standing struct {
	RedealsLeft *int   `json:"redeals_left,omitempty"`
	Shuffle     string `json:"shuffle,omitempty"` // owns up to a numbered shuffle of a typed-in layout
}

func standingOf(p game.Position) standing {
	if left, has := p.RedealsLeft(); has {
		return standing{&left, p.MadeUp()}
	}
	return standing{}
}

// outlook is what solve adds to its verdict on a Gaps position.
type outlook struct {
	standing
	Tableau  search.Verdict `json:"tableau,omitempty"`
	ToRedeal []string       `json:"to_redeal,omitzero"`
	Chance   *float64       `json:"chance,omitempty"`
	BestLine []string       `json:"best_line,omitzero"`
	InRuns   *int           `json:"in_runs,omitempty"`
	ending   *game.Ending
}

// lookOut finds the best way through a typed-in tableau that cannot be won.
func lookOut(ctx context.Context, t *record.Table, line batch.Line) outlook {
	now := t.Position()
	ender, hasEndings := t.Game().(game.Ender)
	if !hasEndings {
		return outlook{}
	}
	o := outlook{standing: standingOf(now)}
	left := *o.RedealsLeft
	if line.Layout == nil || !line.Real && left > 0 {
		return o
	}
	if o.Tableau = line.Verdict; line.Stopped == game.NeedsRedeal {
		o.Tableau = search.Unwinnable
	}
	if o.Tableau != search.Unwinnable {
		return o
	}
	o.ending = new(ender.BestEnding(ctx, now))
	if o.Chance, o.InRuns = o.ending.Chance, &o.ending.Placed; left > 0 {
		o.ToRedeal = o.ending.Moves
	} else {
		o.BestLine = o.ending.Moves
	}
	return o
}

func (s *solving) writeEnding(t *record.Table, o outlook) error {
	s.out.paragraph(o.ending.String())
	if err := s.writeMoves(t, o.ending.Moves); err != nil || o.Chance == nil {
		return err
	}
	next := fmt.Sprintf("Then redeal, and solve the new layout with --redeals-left %d. If no redeal is left now, say --redeals-left 0.", *o.RedealsLeft-1)
	if t.MoveCount() > 0 {
		next = `Then redeal, and add the new cards to the record after "redeal=", or at the table with 'patience play'.`
	}
	s.out.linef("")
	s.out.paragraph(next)
	return nil
}
