package play

import (
	"cmp"
	"errors"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
)

// Reply is what a command did.
type Reply struct {
	Opened bool       `json:"opened,omitempty"` // another game is on the table
	Moved  bool       `json:"moved,omitempty"`  // another position of the same game is on show
	Move   *game.Move `json:"move,omitempty"`   // the one that was just made
	Won    bool       `json:"won,omitempty"`    // and it won the game

	Said    string   `json:"said,omitempty"`    // what was done
	Effects []string `json:"effects,omitempty"` // what a sighted player would notice has followed from it
	Jumped  bool     `json:"jumped,omitempty"`  // too much has changed to list

	Say   *Speech  `json:"say,omitempty"`   // stands in front of the scene's own until the player next acts
	Think *Command `json:"think,omitempty"` // for Session.Think

	Listing *Listing `json:"listing,omitempty"`
	Share   *Sharing `json:"share,omitempty"`
}

// Speech is what the coach says, the places that it points at, and what the player may do about it.
type Speech struct {
	Title   string            `json:"title,omitempty"`
	Text    string            `json:"text"`
	Tone    Tone              `json:"tone,omitempty"`
	Marks   map[Mark][]string `json:"marks,omitempty"`
	Actions []Action          `json:"actions,omitempty"`
}

// String is the title and the text, for a face that has one style of type.
func (s Speech) String() string {
	if s.Title == "" {
		return s.Text
	}
	return s.Title + ": " + s.Text
}

// Tone is the kind of a speech. The zero Tone is a plain statement.
type Tone string

// The tones.
const (
	Aside    Tone = "aside" // need not be read out
	Refusal  Tone = "refusal"
	Thinking Tone = "thinking"
	Question Tone = "question" // waits for one of its actions
	Victory  Tone = "victory"
)

// Mark is a way of pointing at a place.
type Mark string

// The marks.
const (
	Advised  Mark = "advised"
	Blunder  Mark = "blunder"
	InTheWay Mark = "in-the-way"
	Awaited  Mark = "awaited" // what a card waits for, or where to look
	Chosen   Mark = "chosen"  // a question is about it
	Choice   Mark = "choice"  // it answers the question
)

// Action is a command that a speech offers.
type Action struct {
	Label   string  `json:"label"`
	Word    string  `json:"word"` // what to type for it
	Command Command `json:"command"`
	Primary bool    `json:"primary,omitempty"`
	Place   string  `json:"place,omitempty"` // choosing this place takes the action too
	// Repeats names the command that takes this action if it is given again, as a second Hint plays the move.
	Repeats string `json:"repeats,omitempty"`
}

func offer(label, command string) Action {
	return Action{Label: label, Word: command, Command: Command{Do: command}}
}

func (a Action) typed(word string) Action { a.Word = word; return a }
func (a Action) primary() Action          { a.Primary = true; return a }

// ends are the places of a move. Pointing at the heap for a turn would seem to mean the card that lies there.
func ends(view game.View, move game.Move) []string {
	switch {
	case move.From == "":
		return nil
	case view.Place(move.From).Kind == game.Pack:
		return []string{move.From}
	}
	return []string{move.From, move.To}
}

// refuse says why not, and points at any cards in the way.
func (s *Session) refuse(err error) (Reply, error) {
	speech := Speech{Text: Sentence(err.Error()), Tone: Refusal}
	if refusal, ok := errors.AsType[*game.Refusal](err); ok && refusal.InTheWay != nil {
		speech.Marks = map[Mark][]string{InTheWay: refusal.InTheWay}
	}
	if s.Table == nil {
		return Reply{Say: &speech}, err
	}
	said := s.besideRest(speech)
	if clash, ok := errors.AsType[clash](err); ok {
		said.Actions = append([]Action{clash.offer}, said.Actions...)
	}
	if s.entering() {
		said.Marks = s.entrySpeech().Marks
		said.point(game.Note{Waits: speech.Marks[InTheWay]})
	}
	return Reply{Say: said}, err
}

// With more changes than this, the whole table is quicker to hear.
const maxEffects = 6

func (s *Session) noteEffects(reply *Reply, before game.View, played int) {
	after := s.View()
	for i, p := range after.Places[:min(len(after.Places), len(before.Places))] {
		was := before.Places[i]
		filled := p.Kind == game.Cell && p.Card != card.None && was.Card == card.None // the move itself has said so
		if !filled && (p.Card != was.Card || p.Wants != was.Wants) {
			reply.Effects = append(reply.Effects, DescribePlace(p))
		}
	}
	jump := s.onShow().MoveCount() - played
	reply.Moved = reply.Moved || jump != 0 || reply.Effects != nil
	if reply.Jumped = len(reply.Effects) > maxEffects || jump < -1 || jump > 1; reply.Jumped {
		reply.Effects = after.Readout
	}
}

// DescribePlace says what a place shows and what it takes.
func DescribePlace(p game.Place) string {
	text := p.Name + " has " + p.Card.Name()
	switch {
	case p.Card != card.None && p.Wants != "":
		text += " and takes " + p.Wants
	case p.Card != card.None:
	case p.Kind == game.Cell:
		text = "the gap at " + p.Name + " takes " + cmp.Or(p.Wants, "nothing")
	case p.Count > 0:
		text = p.Name + " has " + Count(p.Count, "card")
	default:
		text = p.Name + " is empty"
	}
	return Sentence(text)
}
