package plain

import (
	"cmp"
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

// shorthand reads a card or a place as a tap on it, as long as that leaves no doubt.
func (g *game) shorthand(word string, unread error) (table.Move, error) {
	places, err := find(g.View(), word)
	if err != nil || len(places) == 0 {
		return table.Move{}, cmp.Or(err, unread)
	}
	moves := slices.DeleteFunc(g.View().Moves, func(m table.Move) bool {
		return !slices.ContainsFunc(places, func(p table.Place) bool { return p.ID == m.From })
	})
	if len(moves) == 0 {
		if moves, err = g.Table().Position().Attempt(places[0].ID, ""); err != nil {
			return table.Move{}, err
		}
	}
	if len(moves) == 1 {
		return g.Offer(moves[0].Move)
	}
	var choices []string
	for _, m := range moves {
		choices = append(choices, m.Move+" for "+m.Label)
	}
	return table.Move{}, errors.New("say which: " + strings.Join(choices, "; or "))
}

// find returns the places that show the card that a word names. Outside a grid, the
// word may instead be the end of one place's name, such as "7" or "heap".
func find(view table.View, word string) ([]table.Place, error) {
	named, _ := card.Parse(word)
	var places []table.Place
	for _, p := range view.Places {
		called := view.Columns == 0 && strings.HasSuffix(strings.ToLower(p.Name), " "+strings.ToLower(word))
		if called || named != card.None && p.Card == named {
			places = append(places, p)
		}
	}
	if named != card.None && len(places) == 0 {
		return nil, errors.New("the " + named.Name() + " is not on show")
	}
	return places, nil
}
