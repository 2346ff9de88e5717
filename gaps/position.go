package gaps

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

// Position is a game at one moment: the tableau, and the deal number that fixes its redeals.
type Position struct {
	Tableau
	deal uint32
}

// Deal lays out a numbered deal with that many ranks, 13 being the whole pack.
func Deal(number uint32, rules Rules, ranks int) (Position, error) {
	p, err := emptyPosition(number, rules, ranks)
	if err != nil {
		return Position{}, err
	}
	if rules.Moon != 0 {
		p.dealMoon(number)
		return p, nil
	}
	for i, c := range card.Shuffle(card.Pack(card.Rank(ranks)), number) {
		p.cells[i%Rows][i/Rows] = withoutAce(c)
	}
	return p, nil
}

// New starts a game from four rows of cards, with card.None for each gap.
// In a Moon game each row begins with its ace. The deal number fixes only the redeals.
func New(rows [][]card.Card, rules Rules, number uint32) (Position, error) {
	if len(rows) != Rows {
		return Position{}, errors.New(words.WrongRowCount(Rows, len(rows)))
	}
	suits, places, err := takeAces(rows, rules)
	if err != nil {
		return Position{}, err
	}
	p, err := emptyPosition(number, rules, len(places[0]))
	if err != nil {
		return Position{}, err
	}
	p.suits = suits
	for row, cards := range places {
		if len(cards) != p.Ranks() {
			return Position{}, errors.New(words.UnevenRow(row+1, len(rows[row]), len(rows[0])))
		}
		copy(p.cells[row][:], cards)
	}
	if err := p.checkCards(); err != nil {
		return Position{}, err
	}
	return p, nil
}

func emptyPosition(number uint32, rules Rules, ranks int) (Position, error) {
	if ranks < MinRanks || ranks > MaxRanks {
		return Position{}, errors.New(words.RanksOutOfRange(MinRanks, MaxRanks, ranks))
	}
	return Position{Tableau{suits: packOrder, ranks: uint8(ranks), rules: rules}, number}, rules.check()
}

// checkCards requires every card from the 2s up, once each, and nothing else.
func (t *Tableau) checkCards() error {
	var faults []error
	for row := range Rows {
		for column, c := range t.cells[row][:t.ranks] {
			here := Place{row, column}
			switch first, _ := t.Find(c); {
			case c == card.None:
			case c.Rank() < card.Two || c.Rank() > card.Rank(t.ranks):
				faults = append(faults, errors.New(words.CardBeyondRanks(finding.CellOf(here), c, t.Ranks())))
			case first != here:
				faults = append(faults, errors.New(words.CardLaidTwice(finding.CellOf(here), c, finding.CellOf(first))))
			}
		}
	}
	for _, c := range card.Pack(card.Rank(t.ranks)) {
		if _, found := t.Find(c); !found && c.Rank() != card.Ace {
			faults = append(faults, errors.New(words.CardNotLaid(c)))
		}
	}
	return errors.Join(faults...)
}

func withoutAce(c card.Card) card.Card {
	if c.Rank() == card.Ace {
		return card.None
	}
	return c
}

// Number returns the deal number.
func (p Position) Number() uint32 { return p.deal }

// Imagine returns the position that this tableau would be under a deal number.
// It lets a player who may not peek try out moves and possible redeals.
func (t Tableau) Imagine(number uint32) Position { return Position{t, number} }

// Play returns the position after a move. For an illegal move it returns the
// same position and a *MoveError.
func (p Position) Play(m Move) (Position, error) {
	if m == Redeal {
		if err := p.checkRedeal(); err != nil {
			return p, err
		}
		return p.redeal(), nil
	}
	var err error
	p.Tableau, err = p.Tableau.Play(m)
	return p, err
}

// Play returns the tableau after a card's move. For an illegal move it returns the same
// tableau and a *MoveError, and so for the redeal, which needs a Position or RedealAs.
func (t Tableau) Play(m Move) (Tableau, error) {
	if m == Redeal {
		return t, cmp.Or(t.checkRedeal(), refuse(finding.RedealNeedsShuffle{}))
	}
	from, to, err := t.Path(m)
	if err != nil {
		return t, err
	}
	t.cells[from.Row][from.Column] = card.None
	t.cells[to.Row][to.Column] = m.Card()
	return t, nil
}

// Replay plays the moves in turn. It stops at an illegal one, which its error numbers from 1.
func (p Position) Replay(moves []Move) (Position, error) {
	for i, m := range moves {
		var err error
		if p, err = p.Play(m); err != nil {
			return p, fmt.Errorf("%s: %w", words.NumberedMove(i+1, m.String()), err)
		}
	}
	return p, nil
}
