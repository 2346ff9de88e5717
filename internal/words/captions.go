package words

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// A caption goes with a drawing on the cards. It gives the move, and a gain or a loss that can be checked on the cards in view.
// What only a search can know goes in its footnote, and is said to be the coach's finding.
// It names cards and leaves their places to the drawing, and it uses no word that a player would have had to learn from us.

// These explain the two marks of a finding.
const (
	LegendWaits   = "waits"
	LegendAwaited = "is the reason"
)

// CaptionDecisionHere is the first step of a hint at a decision.
const CaptionDecisionHere = "Not every move here keeps to the win. Can you see which to avoid?"

// Caption is the words under a drawing, with the cards of a grid that they name besides those of its arrows.
type Caption struct {
	Text     string
	Footnote string
	Chain    []finding.Move // the moves that it tells the player to make, in turn
	Names    []card.Card    // the cards that are the reason
	Waits    card.Card      // the card that it warns of
	KeptGap  finding.Place  // the gap that it warns of
}

// Surroundings is what a caption needs from the table, beyond its finding. Any part may be empty.
type Surroundings struct {
	Gain       finding.Gain   // of an advised move
	RightWay   []finding.Move // a slip's right line, if it is short enough to list
	Movable    []card.Card    // the card of each legal move
	DeadBehind card.Card      // the king that the finding's move leaves a gap behind
	ShutOut    card.Card      // the card that cannot follow that move's, as it goes to the end of a row
	// LeftOf and RightOf give the cards that lie beside each card of a grid.
	LeftOf, RightOf map[card.Card]card.Card

	SpokeTop   card.Card // of the Spoke that the finding marks
	HubWants   string
	SpokesWant []string
}

// CaptionClue points to a decision without settling it.
func CaptionClue(clue finding.KeyClue) string {
	var names []string
	gaps := 0
	for _, subject := range clue.Subjects {
		if subject.Card == card.None {
			gaps++
		} else {
			names = append(names, subject.Card.Symbol())
		}
	}
	if gaps == 1 {
		names = append(names, "the marked gap")
	} else if gaps > 1 {
		names = append(names, "the marked gaps")
	}
	return "Look at " + And(names) + ": is this the moment, or is it better to wait?"
}

// CaptionKeepsWin captions the move to make, where there is no more to say of it.
func CaptionKeepsWin(move finding.Move) string {
	return Sentence(instruction(move) + ": it keeps the game winnable")
}

// instruction tells the player to make a move.
func instruction(m finding.Move) string {
	switch {
	case m.Spelling == finding.Redeal:
		return "redeal"
	case m.From == finding.ThePack:
		return "turn a card"
	}
	return "play " + moveName(m)
}

// moveName names a move, as the subject or the object of a sentence. It says where the card goes only if there may be a choice.
func moveName(m finding.Move) string {
	switch {
	case m.Spelling == finding.Redeal:
		return "the redeal"
	case m.From == finding.ThePack:
		return "turning a card"
	case m.Card == card.None:
		return "that move"
	case m.To.Area != finding.Cell:
		return m.Card.Symbol() + " to " + destination(m.To)
	case m.Card.Rank() == card.Two:
		return m.Card.Symbol() + " to " + rowName(m.To.Row)
	}
	return m.Card.Symbol()
}

func moveNames(moves []finding.Move) (names []string) {
	for _, move := range moves {
		names = append(names, moveName(move))
	}
	return names
}

// rowName names a row as the eye finds it.
func rowName(row int) string {
	return "the " + [...]string{"top", "second", "third", "bottom"}[row-1] + " row"
}

func whereCardLies(place finding.Place) string {
	if place.Area == finding.Cell {
		return "in " + rowName(place.Row)
	}
	return "on " + destination(place)
}

// markedSpoke names the Spoke that a finding marks by its top card, which is how the eye finds it.
func markedSpoke(around Surroundings) string {
	if around.SpokeTop == card.None {
		return "its Spoke"
	}
	return "the " + around.SpokeTop.Symbol() + " Spoke"
}
