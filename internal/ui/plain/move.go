package plain

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
)

// takeMove joins the words of one move, as in "7 to the hub" or "2H 3". Read apart, they
// would be two taps, and the first might send the card somewhere else.
func (g *console) takeMove(words []string) (move string, rest []string) {
	move, rest = words[0], words[1:]
	if len(rest) == 0 || strings.Contains(move, "@") || g.isTarget(move) {
		return move, rest
	}
	if _, err := g.Table().Position().Play(move); err == nil {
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

// move plays what a word means, unless there is something to ask first.
func (g *console) move(word string) error {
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

func (g *console) play(move string) error {
	return g.announce(func() (string, error) { return g.Play(move) })
}

// shorthand reads a card or a place as a tap on it, as long as that leaves no doubt.
func (g *console) shorthand(word string, unread error) (game.Move, error) {
	name, target, aimed := strings.Cut(strings.ToLower(word), "@")
	if aimed && g.View().Shape == game.Grid {
		return game.Move{}, unread
	}
	places, err := find(g.View(), name)
	if err != nil || len(places) == 0 {
		return game.Move{}, cmp.Or(err, unread)
	}
	// A tap on the Hub or a Spoke calls another card to it, which naming its top card must not do.
	if named, _ := card.Parse(name); named != card.None && g.View().Shape == game.Wheel {
		if places = slices.DeleteFunc(places, isBuilt); len(places) == 0 {
			return game.Move{}, errors.New("the " + named.Name() + " on show is already built")
		}
	}
	moves := slices.DeleteFunc(g.View().Moves, func(m game.Move) bool {
		return !slices.ContainsFunc(places, func(p game.Place) bool { return p.ID == m.From }) ||
			aimed && !strings.HasSuffix(m.Move, "@"+target)
	})
	if len(moves) == 0 && aimed {
		source := places[0].Name[strings.LastIndex(places[0].Name, " ")+1:]
		return g.Offer(source + "@" + target) // which says why not
	}
	if len(moves) == 0 {
		if moves, err = g.Table().Position().Attempt(places[0].ID, ""); err != nil {
			return game.Move{}, err
		}
	}
	if len(moves) == 1 {
		return g.Offer(moves[0].Move)
	}
	var choices []string
	for _, m := range moves {
		choices = append(choices, m.Move+" for "+m.Label)
	}
	return game.Move{}, errors.New("say which: " + strings.Join(choices, "; or "))
}

func isBuilt(pile game.Place) bool { return pile.Wants != "" || pile.Settled }

// find returns the places that show the card that a word names. Outside a grid, the
// word may instead be the end of one place's name, such as "7" or "heap".
func find(view game.View, word string) ([]game.Place, error) {
	named, _ := card.Parse(word)
	var places []game.Place
	for _, p := range view.Places {
		called := view.Shape == game.Wheel && strings.HasSuffix(strings.ToLower(p.Name), " "+strings.ToLower(word))
		if called || named != card.None && p.Card == named {
			places = append(places, p)
		}
	}
	if named != card.None && len(places) == 0 {
		return nil, errors.New("the " + named.Name() + " is not on show")
	}
	return places, nil
}
