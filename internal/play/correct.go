package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/record"
)

// Correction is the mending of a real card that was entered wrongly. It asks
// for that card, for which time it was entered if in doubt, and for the right one.
type Correction struct {
	Of    string        `json:"of"`
	Card  *card.Card    `json:"card,omitempty"`
	Entry *record.Entry `json:"entry,omitempty"`
}

// correct begins a correction, and takes any cards of the command's Text. With At, it chooses among a card's entries.
func (s *Session) correct(c Command) (Reply, error) {
	if !s.Table.Setup().Real || s.Visiting {
		return Reply{}, errors.New("only the cards of your own game with real cards can be corrected")
	}
	s.Correction, s.Timeline, s.shown = &Correction{Of: fingerprint(s.Table)}, nil, nil
	if c.Text == "" {
		return Reply{Moved: true}, nil
	}
	reply, err := s.tellCorrection(c.Text)
	if err == nil && c.At > 0 && s.Correction != nil {
		entries := s.entriesOf(*s.Correction.Card)
		s.Correction.Entry = &entries[min(c.At, len(entries))-1]
	}
	return reply, err
}

// entriesOf returns the times that a card on the table was entered. A redeal enters its cards anew.
func (s *Session) entriesOf(c card.Card) []record.Entry {
	entries := slices.DeleteFunc(s.Table.Entries(), func(e record.Entry) bool { return e.Card != c })
	if s.Table.Game().About().Redeals && len(entries) > 0 {
		latest := entries[len(entries)-1].Move
		entries = slices.DeleteFunc(entries, func(e record.Entry) bool { return e.Move != latest })
	}
	return entries
}

func (s *Session) tellCorrection(text string) (Reply, error) {
	cards, err := layout.Cards(text)
	if err != nil {
		return Reply{}, err
	}
	fix := *s.Correction
	if fix.Entry == nil {
		entries := s.entriesOf(cards[0])
		if len(entries) == 0 {
			return Reply{}, errors.New(nameOf(cards[0]) + " has not been entered")
		}
		if fix.Card, cards = &cards[0], cards[1:]; len(entries) == 1 {
			fix.Entry = &entries[0]
		}
	}
	switch {
	case fix.Entry == nil || len(cards) == 0:
		s.Correction = &fix
		return Reply{Moved: true}, nil
	case len(cards) > 1:
		return Reply{}, errors.New("give one card for the wrong one")
	case cards[0] == card.None:
		return Reply{}, errors.New("to move a gap, correct the gap, and say which card is really there")
	}
	where, before := s.describeEntry(*fix.Entry), s.Table.Entries()
	if err := s.Table.Correct(*fix.Entry, cards[0]); err != nil {
		return Reply{}, err
	}
	s.Correction, s.Entry, s.Lit = nil, nil, nil
	s.edited()
	said := fmt.Sprintf("Corrected: %s, not %s, %s.", cards[0].Symbol(), nameOf(fix.Entry.Card), where)
	for _, e := range s.Table.Entries() {
		if e.Move == fix.Entry.Move && e.Card == fix.Entry.Card && !slices.Contains(before, e) {
			said += fmt.Sprintf(" That puts %s %s.", nameOf(e.Card), s.describeEntry(e))
		}
	}
	return Reply{Moved: true, Said: said, Say: s.besideRest(Speech{Text: said, Tone: Aside})}, nil
}

// ordinals tell apart the entries of a card, or of the gaps.
var ordinals = []string{"first", "second", "third", "fourth"}

func nameOf(c card.Card) string {
	if c == card.None {
		return "a gap"
	}
	return c.Symbol()
}

func (s *Session) describeEntry(e record.Entry) string {
	if e.Move > 0 {
		slot := s.Table.PositionAt(e.Move - 1).Shows(s.Table.Moves()[e.Move-1]).Slots[e.Index]
		if s.View().Place(slot.ID).Kind == game.Heap {
			return fmt.Sprintf("as the card turned at move %d", e.Move)
		}
		return fmt.Sprintf("at %s after move %d", slot.Name, e.Move)
	}
	// A layout begins with its single cards, in the order of the view's places.
	places := s.Table.PositionAt(0).View(game.Aids{}).Places
	if e.Index < len(places) && (places[e.Index].Kind == game.Cell || places[e.Index].Kind == game.Rim) {
		return "at " + places[e.Index].Name + " at the start"
	}
	return "in the piles at the start"
}

// tapCorrection takes a tap on a card as naming it.
func (s *Session) tapCorrection(c Command) (Reply, error) {
	if place := s.View().Place(c.From); s.Correction != nil && s.Correction.Entry == nil && (place.Card != card.None || place.Kind == game.Cell) {
		return s.tellCorrection(place.Card.String())
	}
	return Reply{}, nil
}

func (s *Session) correctionPicker() *Picker {
	picker := &Picker{}
	for _, e := range s.Table.Entries() {
		picker.Cards = append(picker.Cards, e.Card)
	}
	if s.Correction.Entry != nil && s.View().Shape == game.Wheel {
		picker.Cards = card.Pack(card.King)
	}
	slices.Sort(picker.Cards)
	picker.Cards = slices.DeleteFunc(slices.Compact(picker.Cards), func(c card.Card) bool { return c == card.None })
	return picker
}

func (s *Session) correctionSpeech() Speech {
	fix := s.Correction
	speech := Speech{Title: "Correction", Text: "Which card was entered wrongly?"}
	switch {
	case fix.Entry != nil:
		speech.Text = fmt.Sprintf("You entered %s %s. Which card was it really?", nameOf(fix.Entry.Card), s.describeEntry(*fix.Entry))
	case fix.Card != nil:
		speech.Text = "Which time was " + nameOf(*fix.Card) + " wrong?"
		for i, e := range s.entriesOf(*fix.Card) {
			speech.Actions = append(speech.Actions, Action{
				Label: strings.TrimSuffix(Sentence(s.describeEntry(e)), "."), Word: ordinals[i%len(ordinals)], Command: Command{Do: Correct, Text: fix.Card.String(), At: i + 1},
			})
		}
	case s.View().Shape == game.Grid:
		speech.Actions = []Action{{Label: "A gap", Word: "gap", Command: Command{Do: Tell, Text: card.None.String()}}}
	}
	speech.Actions = append(speech.Actions, cancelOffer())
	return speech
}
