package plain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play"
)

// cardNames spells cards out, since screen readers skip or garble the suits' signs.
func cardNames() *strings.Replacer {
	var pairs []string
	for _, c := range card.Pack(card.King) {
		pairs = append(pairs, c.Symbol(), c.Name())
	}
	return strings.NewReplacer(pairs...)
}

// With more changes than this, the whole table is quicker to hear.
const maxChanges = 6

// announce makes a change, and says what it did and what can be done next.
func (g *console) announce(change func() (string, error)) error {
	before, played := g.View(), g.Table().MoveCount()
	did, err := change()
	if err != nil {
		return err
	}
	g.say(did)
	after := g.View()
	var changes []string
	for i, p := range after.Places {
		was := before.Places[i]
		filled := after.Shape == game.Grid && p.Card != card.None && was.Card == card.None // the move itself has said so
		if !filled && (p.Card != was.Card || p.Wants != was.Wants) {
			changes = append(changes, describe(after, p))
		}
	}
	if jump := g.Table().MoveCount() - played; len(changes) > maxChanges || jump < -1 || jump > 1 {
		_ = g.readBoard()
	} else {
		g.say(strings.Join(changes, " "))
	}
	g.prompt(after)
	return nil
}

func (g *console) introduce() {
	title := strings.Join(g.Title(), ", ")
	if moves := g.Table().MoveCount(); moves > 0 {
		title += ", after " + play.Count(moves, "move")
	}
	g.say(title + ".")
	_ = g.readBoard()
	g.prompt(g.View())
}

func (g *console) prompt(view game.View) {
	switch {
	case view.Outcome == game.Won:
		g.say(g.Ending(true) + " Type new or quit.")
	case view.Outcome == game.Lost:
		g.say(g.Ending(true) + " Type undo, review or new.")
	case view.Stuck:
		g.say(g.Ending(true) + " Type redeal or undo.")
	default:
		var moves []string
		for _, m := range view.Moves {
			if c := view.Place(m.From).Card; c != card.None && !strings.HasPrefix(m.Move, c.String()) {
				m.Move += " (" + c.Name() + ")"
			}
			moves = append(moves, m.Move)
		}
		g.say("Moves: " + strings.Join(moves, ", ") + ".")
	}
}

func describe(view game.View, p game.Place) string {
	text := p.Name + " has " + p.Card.Name()
	switch {
	case p.Card != card.None && p.Wants != "":
		text += " and takes " + p.Wants
	case p.Card != card.None:
	case view.Shape == game.Grid:
		text = "the gap at " + p.Name + " takes " + cmp.Or(p.Wants, "nothing")
	case p.Count > 0:
		text = p.Name + " has " + play.Count(p.Count, "card")
	default:
		text = p.Name + " is empty"
	}
	return play.Sentence(text)
}

func (g *console) readBoard() error {
	view := g.View()
	if view.Shape == game.Wheel {
		for _, p := range view.Places {
			g.say(describe(view, p))
		}
		return nil
	}
	for row := range len(view.Places) / view.Columns {
		g.say(spellRow(view, row))
	}
	return nil
}

func spellRow(view game.View, row int) string {
	var names []string
	for _, p := range view.Places[row*view.Columns:][:view.Columns] {
		if p.Card == card.None {
			names = append(names, "gap")
		} else {
			names = append(names, p.Card.Name())
		}
	}
	return fmt.Sprintf("Row %d: %s.", row+1, strings.Join(names, ", "))
}

func (g *console) readRow(words []string) error {
	view := g.View()
	if view.Shape == game.Wheel {
		return errors.New("this game has no rows; type board")
	}
	rows := len(view.Places) / view.Columns
	row, err := strconv.Atoi(strings.Join(words, " "))
	if err != nil || row < 1 || row > rows {
		return fmt.Errorf("say which row, from 1 to %d", rows)
	}
	g.say(spellRow(view, row-1))
	return nil
}

func (g *console) readMoves() error {
	view := g.View()
	g.say(view.Readout...)
	g.prompt(view)
	return nil
}

func (g *console) where(words []string) error {
	view := g.View()
	places, err := find(view, strings.Join(words, ""))
	if len(places) == 0 {
		return cmp.Or(err, errors.New("say which card, as in where 8C"))
	}
	for _, p := range places {
		for _, id := range slices.DeleteFunc([]string{p.ID, p.Lower, p.Higher}, func(id string) bool { return id == "" }) {
			g.say(describe(view, view.Place(id)))
		}
	}
	return nil
}

func (g *console) status() error {
	parts := []string{strings.Join(g.Title(), ", ")}
	for _, c := range g.View().Counters {
		parts = append(parts, fmt.Sprintf("%s: %d", c.Label, c.Value))
		if c.Of > 0 {
			parts[len(parts)-1] += fmt.Sprintf(" of %d", c.Of)
		}
	}
	parts = append(parts, fmt.Sprintf("Moves: %d", g.Table().MoveCount()), "Time: "+play.Clock(g.Elapsed()))
	if g.Table().Aided() {
		parts = append(parts, "Aided")
	}
	if g.Unsaved() {
		parts = append(parts, "Not saved")
	}
	g.say(strings.Join(parts, ". ") + ".")
	return nil
}
