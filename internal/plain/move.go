package plain

import (
	"errors"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/table"
)

// move plays what a word means, unless there is something to ask first.
func (g *game) move(word string) error {
	move, err := g.Offer(word)
	if err != nil {
		if move, err = g.shorthand(word, err); err != nil {
			return err
		}
	}
	// A script cannot answer, so it is asked only what it has asked to be warned of.
	if move.Confirm != "" && (g.typed || g.Aids().Warning) {
		g.pending = move.Move
		g.say(move.Confirm + " Type yes or no.")
		return nil
	}
	return g.play(move.Move)
}

func (g *game) play(move string) error {
	return g.announce(func() (string, error) { return g.Play(move) })
}

// shorthand reads a card, or a move without its target, as long as that leaves no doubt.
func (g *game) shorthand(word string, unread error) (table.Move, error) {
	view := g.View()
	places := holding(view, word)
	moves := slices.DeleteFunc(view.Moves, func(m table.Move) bool {
		source, _, _ := strings.Cut(m.Move, "@")
		return !strings.EqualFold(source, word) && !slices.ContainsFunc(places, func(p table.Place) bool { return p.ID == m.From })
	})
	switch {
	case len(moves) == 1:
		return moves[0], nil
	case len(moves) > 1:
		var choices []string
		for _, m := range moves {
			choices = append(choices, m.Move+" for "+m.Label)
		}
		return table.Move{}, errors.New("say which: " + strings.Join(choices, "; or "))
	case len(places) > 0:
		if _, err := g.Table().Position().Attempt(places[0].ID, ""); err != nil {
			return table.Move{}, err
		}
	}
	return table.Move{}, unread
}

// holding returns the places that show the card that a word names.
func holding(view table.View, word string) []table.Place {
	named, err := card.Parse(word)
	if err != nil || named == card.None {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(view.Places), func(p table.Place) bool { return p.Card != named })
}
