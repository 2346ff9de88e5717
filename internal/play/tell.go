package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/record"
)

var errNotAsking = errors.New("no card is being asked for")

// tell takes one card, many, or a whole answer in any form that a layout may have. If it refuses a card, it takes none.
func (s *Session) tell(c Command) (Reply, error) {
	if s.Correction != nil {
		return s.tellCorrection(c.Text)
	} else if !s.entering() {
		return Reply{}, errNotAsking
	} else if s.mending() {
		return s.mendWith(c.Text)
	}
	e, f := *s.Entry, s.form()
	reply, unread := s.tellWhole(f, c.Text)
	if unread == nil {
		return reply, nil
	}
	before, grid := len(f.placed), s.sketch(f).Shape == game.Grid
	told, err := f.tellText(c.Text, grid)
	if err != nil && strings.Count(strings.TrimSpace(c.Text), "\n") >= 3 && unread != errNotWhole {
		return Reply{}, unread // it was meant whole, and that reader names every fault
	} else if err != nil {
		if f.refused != card.None && len(f.placed) > before {
			err = fmt.Errorf("%w; none of these was taken", err)
		}
		return Reply{}, s.withCorrection(err, f.refused)
	}
	e.Told = slices.Concat(e.Told, told)
	if reply, err = s.goOn(e, f); f.question != nil {
		reply.Said = describePlaced(f.placed[before:], grid)
	}
	return reply, err
}

// goOn keeps an entry that has more to ask. One that is complete makes its move, or begins its game.
func (s *Session) goOn(e Entry, f *form) (reply Reply, err error) {
	switch {
	case f.question != nil:
		s.Entry = &e
		return Reply{Moved: true}, nil
	case e.Move != "":
		reply, err = s.playTold(f.answered[0])
	default:
		e.Setup.Layout = f.answered
		reply, err = s.takeReal(games.Open(record.Record{Setup: e.Setup}))
	}
	if last := f.placed[len(f.placed)-1]; last.card != card.None && err == nil && len(f.unsaid()) > 0 {
		filled := Sentence("the last card could only be " + last.card.Symbol() + ", at " + last.slot.Name)
		reply.Said, reply.Say = sentences(reply.Said, filled), s.besideRest(Speech{Text: filled, Tone: Aside})
	}
	return reply, err
}

var errNotWhole = errors.New("this question has no whole answer")

func (s *Session) tellWhole(f *form, text string) (Reply, error) {
	e := s.Entry
	if e.Move == "" {
		g, _ := games.Find(e.Setup.Game)
		rows, err := g.ReadLayout(text)
		if err == nil && e.Begun && len(rows) == 1 {
			err = errNotWhole // a rim alone is only the first part
		}
		if err != nil {
			return Reply{}, err
		}
		return s.takeReal(games.Read(g, strings.NewReader(text), e.Setup))
	}
	if f.question.Read == nil {
		return Reply{}, errNotWhole
	}
	cards, err := f.question.Read(text)
	if err != nil {
		return Reply{}, err
	}
	return s.playTold(cards)
}

// playTold makes the move that was waiting for its cards.
func (s *Session) playTold(cards []card.Card) (Reply, error) {
	entry := s.Entry
	s.Entry = nil
	reply, err := s.play(Command{Move: game.Tell(entry.Move, cards), Sure: true})
	if err != nil {
		s.Entry = entry
	}
	return reply, err
}

func (s *Session) takeReal(t *record.Table, err error) (Reply, error) {
	if err != nil {
		return Reply{}, err
	}
	return s.take(t, false), nil
}

// tellText gives the form the cards of some lines, and returns those that it took. In a grid
// an ace stands for the gap that it leaves, and a line that another follows must end a row.
func (f *form) tellText(text string, grid bool) (told []card.Card, err error) {
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' || r == '/' })
	if lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" }); len(lines) == 0 {
		return nil, errors.New("say which card, as in 7H")
	}
	for i, line := range lines {
		cards, err := layout.Cards(line)
		if err != nil {
			return nil, err
		}
		several := len(cards) > 1
		for cards = f.pastEchoes(cards); len(cards) > 0; cards = f.pastEchoes(cards[1:]) {
			c := cards[0]
			if grid && c.Rank() == card.Ace && f.question != nil && !slices.ContainsFunc(f.question.Pool, isAce) {
				c = card.None
			}
			if err := f.tell(c); err != nil {
				return nil, err
			}
			told = append(told, c)
		}
		if grid && several && i+1 < len(lines) && !f.betweenRows() {
			return nil, fmt.Errorf("line %d stops before %s, in the middle of a row", i+1, f.slot().Name)
		}
	}
	// A card that was skipped in a list would move all those after it, so it is not put last unasked.
	if missing := f.unsaid(); grid && f.question == nil && len(told) > 1 && len(missing) > 0 {
		return nil, fmt.Errorf("%s is missing from these; write every place, the last too", nameOf(missing[0]))
	}
	return told, nil
}

func isAce(c card.Card) bool { return c.Rank() == card.Ace }

// describePlaced says back what was understood.
func describePlaced(placed []placedCard, grid bool) string {
	var names []string
	for _, p := range placed {
		if p.card != card.None {
			names = append(names, p.card.Symbol())
		} else if grid && !p.filled {
			names = append(names, "a gap")
		}
	}
	return Sentence(strings.Join(names, ", "))
}
