package plain

import (
	"errors"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// takeMove joins the words of one move, as in "7 to the hub" or "2H 3". Read apart, they
// would be two taps, and the first might send the card somewhere else.
func (g *console) takeMove(typed []string) (move string, rest []string) {
	move, rest = typed[0], typed[1:]
	if len(rest) == 0 || strings.Contains(move, "@") || g.isTarget(move) {
		return move, rest
	}
	if _, err := g.Table.Position().Play(move); err == nil {
		return move, rest
	}
	target := rest
	if strings.EqualFold(target[0], "to") || target[0] == "@" {
		for len(target) > 1 && slices.Contains([]string{"to", "@", "the", "its", "row"}, strings.ToLower(target[0])) {
			target = target[1:]
		}
	}
	if !g.isTarget(target[0]) {
		return move, rest
	}
	return move + "@" + target[0], target[1:]
}

// isTarget reports whether a word could follow the @ of a move.
func (g *console) isTarget(word string) bool {
	if g.View().Shape == game.Grid {
		return strings.Trim(word, "0123456789") == ""
	}
	return strings.EqualFold(word, "hub") || strings.EqualFold(word, "spoke")
}

// move plays what a word means: a move, or else a tap on the card or place that it names.
func (g *console) move(word string) error {
	c := protocol.Command{Do: protocol.Play, Move: word}
	if _, unread := g.Table.Position().Play(word); unread != nil {
		var err error
		if c, err = g.shorthand(word); err != nil {
			return err
		}
	}
	return g.do(c)
}

// shorthand leaves a word that names nothing as a move, whose refusal says what is wrong with it.
func (g *console) shorthand(word string) (protocol.Command, error) {
	view, c := g.View(), protocol.Command{Do: protocol.Play, Move: word}
	name, target, aimed := strings.Cut(strings.ToLower(word), "@")
	if aimed && view.Shape == game.Grid {
		return c, nil
	}
	places, err := find(view, name)
	if err != nil || len(places) == 0 {
		return c, err
	}
	// A tap on the Hub or a Spoke calls another card to it, which naming its top card must not do.
	if named, _ := card.Parse(name); named != card.None {
		if places = slices.DeleteFunc(places, game.Place.IsFoundation); len(places) == 0 {
			return c, errors.New(words.PlainAlreadyBuilt(named))
		}
	}
	moves := slices.DeleteFunc(view.Moves, func(m game.Move) bool {
		return !slices.ContainsFunc(places, func(p game.Place) bool { return p.ID == m.From }) ||
			aimed && !strings.HasSuffix(m.Move, "@"+target)
	})
	switch {
	case len(moves) == 1:
		c.Move = moves[0].Move
	case len(moves) > 1 && (aimed || len(places) > 1): // twins, which no tap can name together
		var choices []string
		for _, m := range moves {
			choices = append(choices, words.PlainMoveChoice(m.Move, m.Label))
		}
		return c, errors.New(words.PlainWhichMove(choices))
	case aimed:
		c.Move = places[0].Label + "@" + target
	default:
		c = protocol.Command{Do: protocol.Tap, From: places[0].ID}
	}
	return c, nil
}

// find returns the places that show the card that a word names. Outside a grid, the
// word may instead name one place, as "7", "heap" and "hearts" do.
func find(view game.View, word string) ([]game.Place, error) {
	named, _ := card.Parse(word)
	var places []game.Place
	for _, p := range view.Places {
		called := view.Shape == game.Wheel && strings.EqualFold(word, typedName(p))
		if called || named != card.None && p.Card == named {
			places = append(places, p)
		}
	}
	if named != card.None && len(places) == 0 {
		return nil, errors.New(words.PlainNotOnShow(named))
	}
	return places, nil
}

// typedName is the word that names a place of the wheel. The Spokes share a label, so each goes by its suit.
func typedName(p game.Place) string {
	if p.Kind == game.Spoke {
		return p.Card.Suit().String()
	}
	return p.Label
}
