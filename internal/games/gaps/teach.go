package gaps

import (
	"context"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/key"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/search"
)

// nearbyNodes is spent on finding a win with a key, where the one in hand has none.
const nearbyNodes = 3000

// Finish needs every 2 to be in the first column, so that none can move again, and every order of play to win.
func (*adviser) Finish(s game.Sight) []string {
	t := s.(*sight).Tableau
	for row := range gaps.Rows {
		if t.At(gaps.Place{Row: row}).Rank() != card.Two {
			return nil
		}
	}
	win, won := key.Key{}.Win(t)
	if !won || len(win) == 0 {
		return nil
	}
	if k, found := key.Smallest(context.Background(), t, win, search.Limits{Nodes: 1}); !found || k.Size() > 0 {
		return nil
	}
	return adapt.Spell(win)
}

func (*adviser) Ruin(s game.Sight, text string) game.Note {
	move, err := gaps.ParseMove(text)
	if err != nil || move == gaps.Redeal {
		return game.Note{}
	}
	return game.Note{Text: solver.WhyLost(after(s.(*sight).Tableau, move))}
}

// after returns the tableau that a legal card move leaves.
func after(t gaps.Tableau, m gaps.Move) gaps.Tableau {
	next, _ := t.Imagine(0).Play(m)
	return next.Tableau
}

func (*adviser) FindKey(ctx context.Context, s game.Sight, win []string, nodes int64) game.Key {
	t, moves := s.(*sight).Tableau, adapt.ParsePlan(win, gaps.ParseMove)
	for _, nodes := range []int64{max(nodes, 1), nearbyNodes} {
		if k, found := key.Smallest(ctx, t, moves, search.Limits{Nodes: nodes}); found {
			return &tableauKey{k, t}
		}
	}
	return nil
}

// Blame names the card that had to wait, and any that the move left stuck.
func (c *gapsCoach) Blame(ctx context.Context, p game.Position, move string, win []string) (note game.Note) {
	if k := c.FindKey(ctx, c.See(p), win, 0); k != nil && k.After(move) == nil {
		if note = k.Against(move); note.Text != "" {
			note.Text = "In the win, " + note.Text + "."
		}
	}
	if stuck := c.Ruin(c.See(p), move).Text; stuck != "" {
		note.Text = strings.TrimSpace(note.Text + " After this move, " + stuck + ".")
	}
	return note
}
