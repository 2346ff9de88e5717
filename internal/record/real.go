package record

import (
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// shownBy returns the cards that moves carry, in order. The moves must have been played.
func shownBy(moves []string) (all []card.Card) {
	for _, move := range moves {
		cards, _ := game.Shown(move)
		all = append(all, cards...)
	}
	return all
}

// Shown returns the real cards that the record's line of play has shown, in order.
func (r Record) Shown() []card.Card { return shownBy(r.Line()) }

// agree reports whether two runs of cards are the same for as long as both last.
func agree(a, b []card.Card) bool {
	both := min(len(a), len(b))
	return slices.Equal(a[:both], b[:both])
}

// recallPack lets every position of a real game know what has been shown of the hidden cards, by moves that
// stand or that were taken back. A card that comes differently the second time undoes all that was known.
func (t *Table) recallPack() {
	start, can := t.start.(game.Recaller)
	if !can || !t.record.Real {
		return
	}
	shown := shownBy(movesOf(t.steps))
	if !agree(shown, t.record.Pack) {
		t.Forget()
		t.record.Pack = shown
	} else if len(shown) > len(t.record.Pack) {
		t.record.Pack = shown
	}
	if known := start.Recall(t.record.Pack); known != t.start {
		t.start = known
		for i, step := range t.steps {
			t.steps[i], _ = t.PositionAt(i).Play(step.Move) // it has been played from the same cards
		}
	}
}

// Entry is a real card, or a gap, as it was entered.
type Entry struct {
	Move  int // that showed it, counted from 1; 0 for the layout
	Index int // among the cards of that move, or of the layout row by row
	Card  card.Card
}

// Entries returns all that has been entered up to the position in view, the earliest first.
func (t *Table) Entries() (entries []Entry) {
	if !t.record.Real {
		return nil
	}
	for move := range t.played + 1 {
		for i, c := range t.enteredAt(move) {
			entries = append(entries, Entry{move, i, c})
		}
	}
	return entries
}

func (t *Table) enteredAt(move int) []card.Card {
	if move == 0 {
		return slices.Concat(t.record.Layout...)
	}
	return shownBy([]string{t.steps[move-1].Move})
}

// Correct says which card an entry really was. If that card was entered in the same layout or redeal, the
// two change places. When the card is impossible, or a move played since would not hold, it gives a
// refusal that says so, and changes nothing.
func (t *Table) Correct(wrong Entry, right card.Card) error {
	if !slices.Contains(t.Entries(), wrong) {
		return errors.New(words.RecordNoSuchEntry)
	}
	if wrong.Card == right {
		return nil
	}
	var fixed *Table
	_, err := game.CorrectCard(t.enteredAt(wrong.Move), wrong.Index, right, func(entered []card.Card) (err error) {
		fixed, err = t.withCardsEntered(wrong.Move, entered)
		return err
	})
	if err != nil {
		return err
	}
	return t.becomeCorrected(fixed, wrong.Move)
}

// Retell puts other cards in place of all that a move showed or, for move 0, of the layout. It refuses as Correct does.
func (t *Table) Retell(move int, cards []card.Card) error {
	fixed, err := t.withCardsEntered(move, cards)
	if err != nil {
		return err
	}
	return t.becomeCorrected(fixed, move)
}

// Insert puts in a move that was made with real cards but never entered, after so many others. It refuses as Correct does.
func (t *Table) Insert(after int, move string) error {
	step, err := t.PositionAt(after).Play(move)
	if err != nil {
		return err
	}
	fixed := t.Clone()
	fixed.steps = append(fixed.steps[:after], step)
	return t.becomeCorrected(fixed, after)
}

// becomeCorrected takes another beginning in place of the table's own first so many moves, if the rest still hold.
func (t *Table) becomeCorrected(fixed *Table, replaced int) error {
	if err := fixed.replayRestOf(t, replaced); err != nil {
		return err
	}
	// An import knows the corrected game for the later one by its having all the moves of the other.
	before := movesOf(t.steps)
	if kept := sharedMoves(before, movesOf(fixed.steps)); kept < len(before) {
		fixed.noteDropped(Branch{kept, before[kept:]})
	}
	// What was proved, planned or lost was so with other cards.
	fixed.Forget()
	fixed.record.Pack = nil
	if fixed.record.Result.Outcome == game.Lost {
		fixed.record.Result = Result{}
	}
	fixed.recallPack()
	fixed.noteResult()
	*t = *fixed
	return nil
}

// withCardsEntered returns the game up to a move, or its layout, with other cards entered there.
func (t *Table) withCardsEntered(move int, cards []card.Card) (*Table, error) {
	fixed := t.Clone()
	if move > 0 {
		fixed.played = move - 1
		step, err := fixed.Position().Play(game.WithShown(t.steps[move-1].Move, cards))
		fixed.steps = append(fixed.steps[:move-1], step)
		return fixed, err
	}
	setup := t.Setup()
	setup.Layout, setup.PySol = nil, ""
	for _, row := range t.record.Layout {
		setup.Layout, cards = append(setup.Layout, slices.Clone(cards[:len(row)])), cards[len(row):]
	}
	start, err := t.game.Start(setup)
	if err != nil {
		return nil, err
	}
	fixed.start = start
	fixed.steps = nil
	fixed.record.Setup = start.Setup()
	return fixed, nil
}

// replayRestOf makes another table's moves after the first so many. Those that it had undone are kept as far as they hold.
func (t *Table) replayRestOf(old *Table, from int) error {
	inserted := len(t.steps) - from
	for i := from; i < len(old.steps); i++ {
		now, move := t.PositionAt(i+inserted), old.steps[i].Move
		if question := now.Shows(move); question != nil && len(question.Fill(nil)) == len(question.Slots) {
			move = game.WithShown(move, question.Fill(nil)) // the last possible card was never entered, and may now be another
		}
		step, err := now.Play(move)
		if err != nil && i < old.played {
			return errors.New(words.RecordCorrectionBreaksMove(i+1, old.PositionAt(i).Describe(move), err))
		} else if err != nil {
			break
		}
		t.steps = append(t.steps, step)
	}
	t.played = old.played + inserted
	t.record.Restarted = min(old.record.Restarted, len(t.steps))
	return nil
}
