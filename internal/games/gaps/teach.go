package gaps

import (
	"context"
	"fmt"
	"slices"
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

// tableauKey is a key, and the tableau that it is for.
type tableauKey struct {
	key key.Key
	now gaps.Tableau
}

func (k *tableauKey) After(text string) game.Key {
	move, err := gaps.ParseMove(text)
	if next, allowed := k.key.After(k.now, move); err == nil && allowed {
		return &tableauKey{next, after(k.now, move)}
	}
	return nil
}

func (k *tableauKey) Win() []string {
	moves, _ := k.key.Win(k.now)
	return adapt.Spell(moves)
}

func (k *tableauKey) MarshalJSON() ([]byte, error) { return k.key.MarshalJSON() }
func (k *tableauKey) Legend() string               { return k.key.HowToRead() }
func (k *tableauKey) Lines() []game.Note           { return k.notes(k.key.Lines(k.now)) }

func (k *tableauKey) Due() []game.Note {
	var lines []key.Line
	legal := k.now.Moves()
	for _, m := range legal {
		if hold, held := k.key.Holding(k.now, m.Card()); held && !slices.Contains(lines, key.Line{Hold: hold}) {
			lines = append(lines, key.Line{Hold: hold})
		}
	}
	if len(k.key.Twos) > 0 && slices.ContainsFunc(legal, isTwo) {
		lines = append(lines, key.Line{Two: k.key.Twos[0]})
	}
	return k.notes(lines)
}

func (k *tableauKey) notes(lines []key.Line) (notes []game.Note) {
	for _, line := range lines {
		note := game.Note{Text: line.String(), Waits: k.cells(line.Hold.Card), Awaited: k.cells(line.Hold.Until)}
		if line.Two != 0 {
			note.Awaited = append(k.cells(line.Two.Card()), cellID(gaps.Place{Row: key.Row(line.Two)}))
		}
		notes = append(notes, note)
	}
	return notes
}

// cells says where the cards lie now. It passes over card.None.
func (k *tableauKey) cells(cards ...card.Card) (ids []string) {
	for _, c := range cards {
		if at, found := k.now.Find(c); found {
			ids = append(ids, cellID(at))
		}
	}
	return ids
}

// Words spells a 2 as its move, and a hold as its fields with colons between.
func (k *tableauKey) Words() []string {
	words := adapt.Spell(k.key.Twos)
	for _, h := range k.key.Holds {
		words = append(words, fmt.Sprintf("%v:%s:%v:%s:%v:%s", h.Card, cellID(h.At), h.Until, cellID(h.Reaches), h.For, cellID(h.Gap)))
	}
	return words
}

func (*adviser) ReadKey(s game.Sight, words []string) game.Key {
	k := &tableauKey{now: s.(*sight).Tableau}
	for _, word := range words {
		if two, err := gaps.ParseMove(word); err == nil && two.Card().Rank() == card.Two {
			k.key.Twos = append(k.key.Twos, two)
		} else if hold, ok := readHold(strings.Split(word, ":")); ok {
			k.key.Holds = append(k.key.Holds, hold)
		} else {
			return nil
		}
	}
	return k
}

func readHold(fields []string) (h key.Hold, ok bool) {
	cards, places := []*card.Card{&h.Card, &h.Until, &h.For}, []*gaps.Place{&h.At, &h.Reaches, &h.Gap}
	if len(fields) != len(cards)+len(places) {
		return h, false
	}
	for i, place := range places {
		_, err := fmt.Sscanf(strings.ToLower(fields[2*i+1]), "r%dc%d", &place.Row, &place.Column)
		if place.Row, place.Column = place.Row-1, place.Column-1; err == nil {
			*cards[i], err = card.Parse(fields[2*i])
		}
		if err != nil {
			return h, false
		}
	}
	return h, true
}
