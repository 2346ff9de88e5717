package play

import (
	"errors"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

// Entry is real cards on their way to the table: those that a move shows, or a whole layout.
// One that is put aside keeps its cards, and goes on from there if it is begun again.
type Entry struct {
	Move  string      `json:"move,omitempty"`
	Of    string      `json:"of,omitempty"` // the position in which the move is made
	Setup game.Setup  `json:"setup,omitzero"`
	Begun bool        `json:"begun,omitempty"` // the layout is of a game in which moves have been made
	Told  []card.Card `json:"told,omitempty"`  // by the player, without those that are filled in
	Mend  int         `json:"mend,omitempty"`  // the one of those that is being asked for again, counted from 1
	Aside bool        `json:"aside,omitempty"`
}

// Picker asks a face for a card, to be sent as the Text of Tell.
type Picker struct {
	Cards []card.Card `json:"cards"`           // those on offer, in pack order
	Paste string      `json:"paste,omitempty"` // labels a box for many cards at once, where that is of use
}

func (s *Session) entering() bool { return s.Entry != nil && !s.Entry.Aside }

// Asking reports whether the table waits for a card, so that what is typed is for Tell.
func (s *Session) Asking() bool { return s.entering() || s.Correction != nil }

// putAside closes a question about cards, and reports whether the table then shows another game.
func (s *Session) putAside() (otherGame bool) {
	if s.Correction = nil; !s.entering() {
		return false
	}
	s.Entry = new(*s.Entry)
	s.Entry.Aside = true
	return s.Entry.Move == ""
}

// passive commands leave a question about cards standing. Any other puts it aside.
var passive = []string{Tell, Erase, Begun, Note, Reload, ReadOut, Toggle, Ledger, Accept, Light, Settle, Browse, Share}

// amidAsking carries out a command, and sees that a question about cards stands only while it fits the game and is being answered.
func (s *Session) amidAsking(c Command, carryOut func(Command) (Reply, error)) (Reply, error) {
	if s.Table != nil {
		s.dropStaleQuestion()
	}
	entry, correction, closed, otherGame := s.Entry, s.Correction, false, false
	switch {
	case s.Table == nil || !s.Asking():
	case c.Do == Undo, c.Do == Dismiss && s.mending():
		carryOut = s.erase
	case c.Do == Correct && s.mendable():
		carryOut = s.mend
	case c.Do == Tap && s.mendable():
		carryOut = s.tapToMend
	case c.Do == Tap:
		carryOut = s.tapCorrection
	case s.entering() && s.Entry.Move == "" && searches[c.Do].help != "":
		// The game in hand is the one that was left, which the player cannot see.
		return Reply{}, errors.New("enter the rest of the cards first")
	case !slices.Contains(passive, c.Do):
		closed, otherGame = true, s.putAside()
	}
	reply, err := carryOut(c)
	if err != nil {
		s.Entry, s.Correction = entry, correction
	}
	if s.Table != nil {
		s.dropStaleQuestion()
	}
	reply.Moved, reply.Opened = reply.Moved || closed, reply.Opened || otherGame
	return reply, err
}

func (s *Session) dropStaleQuestion() {
	if s.Entry != nil && s.form() == nil {
		s.Entry = nil
	}
	if fix := s.Correction; fix != nil && (fix.Of != fingerprint(s.Table) || fix.Entry != nil && !slices.Contains(s.Table.Entries(), *fix.Entry)) {
		s.Correction = nil
	}
}

// form returns the entry as far as it has been told, or nil if it does not fit the game.
func (s *Session) form() *form {
	if f, err := s.formOf(*s.Entry); err == nil && f.question != nil {
		return f
	}
	return nil
}

func (s *Session) formOf(e Entry) (*form, error) {
	f := newForm(func(answered [][]card.Card) *game.Question {
		if e.Move == "" {
			return askLayout(e.Setup, answered, e.Begun)
		} else if answered == nil && e.Of == fingerprint(s.Table) {
			return s.Table.Position().Shows(e.Move)
		}
		return nil
	})
	for _, c := range e.Told {
		if err := f.tell(c); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func askLayout(setup game.Setup, answered [][]card.Card, begun bool) (question *game.Question) {
	if g, err := games.Find(setup.Game); err == nil {
		setup.Layout = answered
		question, _ = g.AskLayout(setup, begun) // the rules were checked when the entry began
	}
	return question
}

// begin opens an entry, or takes up the same one that was put aside.
func (s *Session) begin(e Entry) Reply {
	if old := s.Entry; old != nil && old.Move == e.Move && old.Of == e.Of && old.Setup.Key() == e.Setup.Key() {
		e.Told, e.Begun = old.Told, old.Begun
	}
	s.Entry, s.Timeline, s.shown = &e, nil, nil
	return Reply{Moved: true, Opened: e.Move == ""}
}

// waitsForCards reports whether a move shows real cards that it does not carry, and that could be others.
func waitsForCards(p game.Position, move string) bool {
	question := p.Shows(move)
	return question != nil && move == game.Bare(move) && !question.Answered(question.Fill(nil))
}

// legalSpelling returns a legal move as the position spells it.
func legalSpelling(p game.Position, move string) string {
	legal := p.Legal()
	if i := slices.IndexFunc(legal, func(m string) bool { return strings.EqualFold(m, strings.TrimLeft(move, "0")) }); i >= 0 {
		return legal[i]
	}
	return move
}

// enterLayout begins a game with real cards, by asking for them.
func (s *Session) enterLayout(c Command) (Reply, error) {
	dealt, err := dealUnder(c.Setup)
	if err != nil {
		return Reply{}, err
	}
	// A dealt layout tries out the redeals left, so that a fault in them is not found after 52 cards.
	setup := dealt.Setup()
	if rows, isGrid := dealt.Position().Cards(false)["rows"].([][]card.Card); isGrid {
		setup.Layout, setup.RedealsLeft = rows, c.Setup.RedealsLeft
		if _, err := dealt.Game().Start(setup); err != nil {
			return Reply{}, err
		}
	}
	setup.Deal, setup.Layout, setup.Real = 0, nil, true
	return s.begin(Entry{Setup: setup}), nil
}

func (s *Session) toggleBegun(Command) (Reply, error) {
	if !s.entering() || !s.mayBeBegun(s.form()) {
		return Reply{}, errors.New("no rim is being entered")
	}
	e := *s.Entry
	if e.Begun, e.Mend = !e.Begun, 0; slices.Contains(e.Told, card.None) {
		e.Told = e.Told[:slices.Index(e.Told, card.None)]
	}
	s.Entry = &e
	return Reply{Moved: true}, nil
}

// mayBeBegun reports whether it is not too late to say that a layout is from mid-game, and that would ask for more.
func (s *Session) mayBeBegun(f *form) bool {
	first := [][]card.Card{f.told}
	return s.Entry.Move == "" && f.answered == nil && askLayout(s.Entry.Setup, first, false) == nil
}

// erase takes back the last card told or, with none, the question.
func (s *Session) erase(Command) (Reply, error) {
	switch {
	case s.Correction != nil && s.Correction.Card != nil:
		s.Correction = &Correction{Of: s.Correction.Of}
	case s.mending():
		return s.askAgain(-1), nil
	case s.mendable():
		e := *s.Entry
		last := len(e.Told) - 1
		e.Told, s.Entry = e.Told[:last], &e
		return Reply{Moved: true, Said: "Erased."}, nil
	case s.Asking():
		return Reply{Moved: true, Opened: s.putAside()}, nil
	default:
		return Reply{}, errNotAsking
	}
	return Reply{Moved: true}, nil
}

// RedealsOf returns how many redeals a setup's rules allow, for a form that asks how many are left.
func RedealsOf(setup game.Setup) (redeals int) {
	if dealt, err := dealUnder(setup); err == nil {
		redeals, _ = dealt.Position().RedealsLeft()
	}
	return redeals
}

// dealUnder lays out some deal with a setup's game, rules and ranks.
func dealUnder(setup game.Setup) (*record.Table, error) {
	return games.Open(record.Record{Setup: game.Setup{Game: setup.Game, Rules: setup.Rules, Ranks: setup.Ranks, Deal: 1}})
}
