// Package explain puts findings on the cards. It makes each into a note, with its caption, arrows and marks,
// and plays out the moves that answer "Why?". What is marked is what the caption names, and no more.
package explain

import (
	"cmp"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// planShown is how many moves of the coach's plan answer "Why?", where a hint has no line of its own.
const planShown = 5

// longestChain is the most moves that a caption lists on the way to a gain.
const longestChain = 6

// Hint draws an advised move. The plan is the line that begins with it.
func Hint(p game.Position, hint finding.Finding, plan []string) protocol.Note {
	view := p.View(game.Aids{})
	if follows, ok := finding.Crux(hint.Fact).(finding.FollowsGap); ok {
		plan = followGap(p, hint.Move, follows.Line)
		hint.Right = plan
	} else if hint.Right == nil {
		hint.Right = plan[:min(len(plan), planShown)]
		if redeal := slices.Index(hint.Right, finding.Redeal); redeal >= 0 {
			hint.Right = hint.Right[:redeal]
		}
	}
	around := surroundings(view, hint)
	if finder, ok := p.(game.GainFinder); ok {
		around.Gain = finder.NearestGain(plan, longestChain)
	}
	note := noteOf(view, hint)
	addCaption(&note, view, words.CaptionHint(hint, around))
	note.Arrows = Arrows(hint.Move, protocol.RightMove)
	if hint.Wrong == nil && len(around.Gain.Chain) > 1 {
		note.Right = protocol.Way{Point: words.CaptionChainEnd(around.Gain, hint.Fact), Awaited: placesOf(view, around.Gain.For)}
		for _, move := range around.Gain.Chain {
			note.Right.Moves = append(note.Right.Moves, move.Spelling)
		}
	}
	return note
}

// followGap spells a line that begins with a move, and in which each later card fills the gap that the last has left.
func followGap(p game.Position, first finding.Move, cards []card.Card) []string {
	line := []string{first.Spelling}
	last := first
	for _, next := range cards[min(1, len(cards)):] {
		if p = playOpenly(p, last.Spelling); p == nil {
			break
		}
		fillsGap := func(move string) bool { return p.Trace(move).Card == next && p.Trace(move).To == last.From }
		i := slices.IndexFunc(p.Legal(), fillsGap)
		if i < 0 {
			break
		}
		last = p.Trace(p.Legal()[i])
		line = append(line, last.Spelling)
	}
	return line
}

// Slip draws a move that lost, on the position before it. The better move is left out if it is the zero Move.
func Slip(p game.Position, slip finding.Finding, better finding.Move) protocol.Note {
	view := p.View(game.Aids{})
	note := noteOf(view, slip)
	around := surroundings(view, slip)
	around.RightWay = asChain(p, slip.Right)
	addCaption(&note, view, words.CaptionSlip(slip, better, around))
	note.Arrows = slices.Concat(Arrows(slip.Move, protocol.WrongMove), Arrows(better, protocol.RightMove))
	return note
}

// asChain traces a line if its cards can be numbered where they lie now. That rules out a long line, and one in which a card moves twice.
func asChain(p game.Position, line []string) (chain []finding.Move) {
	if len(line) > longestChain {
		return nil
	}
	for _, spelling := range line {
		move := p.Trace(game.Bare(spelling))
		p = playOpenly(p, spelling)
		if p == nil || slices.ContainsFunc(chain, func(earlier finding.Move) bool { return earlier.Card == move.Card }) {
			return nil
		}
		chain = append(chain, move)
	}
	return chain
}

// InDoubt draws a move that is known to win, and more faintly the one that was played, which may or may not have lost.
func InDoubt(played, better finding.Move) protocol.Note {
	note := protocol.Note{Arrows: Arrows(better, protocol.RightMove)}
	for _, arrow := range Arrows(played, protocol.LaterMove) {
		note.Arrows = append(note.Arrows, arrow)
		note.Awaited = append(note.Awaited, arrow.From)
	}
	return note
}

// Clue marks what a decision turns on, and gives no move away.
func Clue(clue finding.Finding) protocol.Note {
	note := protocol.Note{Text: words.Say(clue.Fact), Awaited: finding.IDs(clue.Waits)}
	if fact, ok := clue.Fact.(finding.KeyClue); ok {
		note.Caption = words.CaptionClue(fact)
	}
	return note
}

// Objection draws a move that a key forbids.
func Objection(p game.Position, objection finding.Finding) protocol.Note {
	note := noteOf(p.View(game.Aids{}), objection)
	note.Text = words.KeyWarning(objection.Fact)
	note.Caption = words.CaptionBreaksKey(objection.Fact)
	note.Arrows = Arrows(objection.Move, protocol.WrongMove)
	return note
}

// KeyLine draws a line of a key. Its arrows are of moves to come, unless it is that of a 2 which may move now.
func KeyLine(view game.View, line finding.Finding, isDue bool) protocol.Note {
	note := protocol.Note{Text: words.Say(line.Fact)}
	switch f := line.Fact.(type) {
	case finding.KeyTwo:
		arrow := protocol.Arrow{From: placeOf(view, f.Two), To: finding.CellAt(f.Row, 1).ID(), Kind: protocol.LaterMove}
		note.Caption = words.CaptionKeyLine(f, false)
		note.Awaited = []string{arrow.From}
		note.Arrows = []protocol.Arrow{arrow}
		if isDue {
			note.Caption = words.CaptionKeyTwoIsDue(f)
		}
	case finding.KeyHold:
		waits, awaited := placeOf(view, f.Card), placeOf(view, f.Until)
		note.Caption = words.CaptionKeyLine(f, waits == f.At.ID())
		note.Waits = []string{waits}
		note.Awaited = []string{awaited}
		note.Arrows = []protocol.Arrow{
			{From: waits, To: f.At.ID(), Kind: protocol.LaterMove},
			{From: awaited, To: f.Reaches.ID(), Kind: protocol.LaterMove},
		}
	}
	note.Arrows = slices.DeleteFunc(note.Arrows, func(a protocol.Arrow) bool { return a.From == a.To })
	return note
}

// Arrows returns the arrow of a move, or none for a redeal, which has no places.
func Arrows(move finding.Move, kind protocol.ArrowKind) []protocol.Arrow {
	if move.From == (finding.Place{}) {
		return nil
	}
	return []protocol.Arrow{{From: move.From.ID(), To: move.To.ID(), Kind: kind}}
}

func noteOf(view game.View, found finding.Finding) protocol.Note {
	note := protocol.Note{Text: words.Say(found.Fact)}
	note.Waits, note.Awaited = marks(view, found)
	if found.Wrong != nil {
		note.Wrong = protocol.Way{Moves: found.Wrong, Point: words.CaptionWrongEnd(found.Fact), Waits: note.Waits, Awaited: note.Awaited}
	}
	if len(found.Right) > 0 {
		note.Right = protocol.Way{Moves: found.Right, Point: words.CaptionRightEnd(found.Fact), Waits: note.Waits, Awaited: note.Awaited}
	}
	return note
}

// marks narrows the marks of a key's advice, which may have several reasons, to those of its crux.
func marks(view game.View, found finding.Finding) (waits, awaited []string) {
	switch f := finding.Crux(found.Fact).(type) {
	case finding.WaitsForHigher:
		return placesOf(view, f.Card), placesOf(view, f.Higher, f.Frees.For)
	case finding.WaitsForLower:
		return placesOf(view, f.Card), placesOf(view, cmp.Or(f.Instead.For, f.Lower))
	case finding.HeadKept:
		return []string{finding.CellAt(f.Row, 1).ID()}, placesOf(view, f.For, f.MovesFirst())
	case finding.TwoLeads:
		return []string{finding.CellAt(f.Row, 1).ID()}, placesOf(view, f.Two)
	}
	return finding.IDs(found.Waits), finding.IDs(found.Awaited)
}

// placesOf finds cards on a grid, which has one of each. It passes over card.None.
func placesOf(view game.View, cards ...card.Card) []string {
	return view.Where(func(p game.Place) bool { return p.Card != card.None && slices.Contains(cards, p.Card) })
}

func placeOf(view game.View, c card.Card) string { return placesOf(view, c)[0] }
