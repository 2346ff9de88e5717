package gaps

import (
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/key"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

// A key is one way to win, so these reasons say what that win does. Only a proof says that a move loses.

func isTwo(m gaps.Move) bool { return m.Card().Rank() == card.Two }

func (k *tableauKey) Explain(text string, passedOver []string) game.Reason {
	move, _ := gaps.ParseMove(text)
	allowed, forbidden := k.key.Moves(k.now)
	reason := game.Reason{Safe: adapt.Spell(allowed)}
	var whys, subjects, notYet []string
	var clue game.Note
	var told []gaps.Move
	for _, m := range forbidden {
		rival := isTwo(m) && isTwo(move) && key.Row(m) == key.Row(move)
		if slices.Contains(passedOver, m.String()) && !rival {
			continue
		}
		reason.Lures, told = append(reason.Lures, m.String()), append(told, m)
		why, subject, place := k.objection(m)
		if !slices.Contains(whys, why.Text) {
			whys, subjects, clue.Waits = append(whys, why.Text), append(subjects, subject), append(clue.Waits, place)
			reason.Waits, reason.Awaited = append(reason.Waits, why.Waits...), append(reason.Awaited, why.Awaited...)
		}
	}
	for _, m := range forbidden {
		if slices.ContainsFunc(told, func(other gaps.Move) bool { return other == m || isTwo(other) && isTwo(m) }) {
			continue
		}
		name := "not " + m.Card().Symbol() + " yet"
		switch {
		case !isTwo(m):
			reason.Waits = append(reason.Waits, k.cells(m.Card())...)
		case slices.ContainsFunc(allowed, isTwo):
			name = "no other move of a 2"
		default:
			name = "no 2 yet"
		}
		if !slices.Contains(notYet, name) {
			notYet = append(notYet, name)
		}
	}
	clauses := []string{k.freedom(allowed, len(forbidden) > 0)}
	if len(whys) > 0 {
		clue.Text = "Look at " + list(subjects, "and") + "."
		reason.Clue, clauses = &clue, []string{"in this win " + strings.Join(whys, "; ")}
		if len(allowed) > 1 {
			clauses = append(clauses, "for now, "+k.freedom(allowed, true))
		}
	} else if len(allowed) > 1 && len(forbidden) == 0 {
		clauses[0] = "nothing to decide: " + clauses[0]
	}
	reason.Text = strings.Join(append(clauses, notYet...), "; ")
	return reason
}

// freedom says which moves will do.
func (k *tableauKey) freedom(allowed []gaps.Move, others bool) string {
	names := make([]string, len(allowed))
	for i, m := range allowed {
		if names[i] = m.Card().Symbol(); isTwo(m) {
			names[i] += fmt.Sprintf(" to row %d", key.Row(m)+1)
		}
	}
	switch {
	case len(names) > 2:
		return "any of " + list(names, "and") + " will do"
	case len(names) == 2:
		return "either " + list(names, "or") + " will do"
	case after(k.now, allowed[0]).Won():
		return "wins the game"
	case others:
		return "it keeps the win"
	}
	return "no other card can move, and it keeps the win"
}

func list(names []string, conjunction string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}

func (k *tableauKey) Against(text string) game.Note {
	move, err := gaps.ParseMove(text)
	if _, forbidden := k.key.Moves(k.now); err != nil || !slices.Contains(forbidden, move) {
		return game.Note{}
	}
	why, _, _ := k.objection(move)
	return why
}

// objection says why a legal move is forbidden, and names the card or gap that it turns on, with its place.
func (k *tableauKey) objection(m gaps.Move) (why game.Note, subject, place string) {
	if !isTwo(m) {
		hold, _ := k.key.Holding(k.now, m.Card())
		return k.whyHeld(hold), hold.Card.Symbol(), cellID(hold.At)
	}
	head := gaps.Place{Row: key.Row(m)}
	subject, place = fmt.Sprintf("the gap at the head of row %d", head.Row+1), cellID(head)
	turn := slices.IndexFunc(k.key.Twos, func(two gaps.Move) bool { return key.Row(two) == head.Row })
	if turn < 0 {
		return game.Note{Text: subject + " stays empty"}, subject, place // only a key that was edited
	}
	two := k.key.Twos[turn]
	kept := fmt.Sprintf("%s is kept for %s", subject, two.Card().Symbol())
	switch hold, held := k.key.Holding(k.now, two.Card()); {
	case turn > 0:
		first := k.key.Twos[turn-1]
		why = game.Note{Waits: []string{place}, Awaited: k.cells(two.Card(), first.Card())}
		why.Text = fmt.Sprintf("%s, but only after %s has gone to row %d", kept, first.Card().Symbol(), key.Row(first)+1)
	case held:
		why = k.whyHeld(hold)
		why.Text, why.Waits = kept+", but "+why.Text, append(why.Waits, place)
	default:
		why = k.whyLeads(two)
	}
	return why, subject, place
}

func (k *tableauKey) whyHeld(h key.Hold) game.Note {
	note := game.Note{Waits: k.cells(h.Card), Awaited: k.cells(h.Until)}
	if h.Reason() == key.HigherFirst {
		frees, heir := k.frees(h.Until, h.Reaches)
		note.Text = fmt.Sprintf("%s waits at %v until %s has come behind it%s", h.Card.Symbol(), h.At, h.Until.Symbol(), frees)
		note.Awaited = append(note.Awaited, k.cells(heir)...)
		return note
	}
	note.Text = fmt.Sprintf("%s waits until %s has moved to %v", h.Card.Symbol(), h.Until.Symbol(), h.Reaches)
	// The hold may speak of a later gap than the one that tempts the card now.
	if _, gap, err := k.now.Path(gaps.Follow(h.Card)); err == nil {
		if heir := k.heir(gap, 0); heir != card.None && heir != h.Card {
			note.Text += fmt.Sprintf(", as the gap at %v is wanted for %s", gap, heir.Symbol())
			note.Awaited = append(note.Awaited, k.cells(heir)...)
		}
	}
	return note
}

// whyLeads explains the move of a 2 whose turn has come.
func (k *tableauKey) whyLeads(two gaps.Move) game.Note {
	c, last := two.Card(), two
	for _, later := range k.key.Twos {
		if later.Card() == c {
			last = later
		}
	}
	frees, heir := k.frees(c, gaps.Place{Row: key.Row(two)})
	text := fmt.Sprintf("%s takes row %d for %v%s", c.Symbol(), key.Row(two)+1, c.Suit(), frees)
	if key.Row(last) != key.Row(two) {
		text = fmt.Sprintf("%s ends in row %d, but first rests in row %d%s", c.Symbol(), key.Row(last)+1, key.Row(two)+1, frees)
	}
	return game.Note{Text: text, Awaited: k.cells(c, heir)}
}

// frees says which card takes the place that another leaves when it next goes to a gap.
func (k *tableauKey) frees(c card.Card, gap gaps.Place) (clause string, heir card.Card) {
	win, _ := k.key.Win(k.now)
	t := k.now
	for i, m := range win {
		if from, to, _ := t.Path(m); m.Card() == c && to == gap {
			if heir = k.heir(from, i); heir != card.None && heir != c {
				clause = fmt.Sprintf(", which frees %v for %s", from, heir.Symbol())
			}
			break
		}
		t = after(t, m)
	}
	return clause, heir
}

// heir returns the first card to come to a place after so many moves of the win.
func (k *tableauKey) heir(place gaps.Place, moves int) card.Card {
	win, _ := k.key.Win(k.now)
	t := k.now
	for i, m := range win {
		if _, to, _ := t.Path(m); i >= moves && to == place {
			return m.Card()
		}
		t = after(t, m)
	}
	return card.None
}
