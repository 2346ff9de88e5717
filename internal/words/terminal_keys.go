package words

import "slices"

// What the keys do that differ from game to game.
const (
	KeysFillGap     = "fill the gap with that number; the gap that opens takes the number over"
	KeysRedeal      = "redeal"
	KeysPlayLitCard = "play the lit card with that number; if asked, h is the Hub and s the Spoke"
	KeysTurn        = "turn a card from the pack"
)

// KeyHelp says what some keys do, or what a sign means.
type KeyHelp struct{ Keys, Does string }

// KeySection is a part of the terminal table's help.
type KeySection struct {
	Heading string
	Keys    []KeyHelp
}

// KeySigns are the signs that the terminal table puts on cards.
type KeySigns struct{ Lower, Higher, Target, Hint, Waits, Awaited, InTheWay string }

// KeySections is the terminal table's help, which begins with the keys of the game in hand.
func KeySections(ofGame []KeyHelp, signs KeySigns) []KeySection {
	return []KeySection{
		{"Playing", slices.Concat(ofGame, []KeyHelp{
			{"mouse", "click a card or the place that takes it, or drag it"},
			{"arrows, tab", "move the cursor; tab goes to a card that can move"},
			{"enter, space", "play at the cursor"},
			{"u, y", "undo, redo"},
			{"R", "restart; undo takes that back too"},
			{"n, g", "a new game; the other game, where you left it"},
		})},
		{"Real cards, which a new game can have", []KeyHelp{
			{"7h, td, qs", "name the card that is asked for, or paste many"},
			{"C", "correct a card that was entered wrongly, or insert one"},
			{"P", "read Gaps from a picture; or drop its file here"},
			{"S", "solve the cards in view, which is help"},
		}},
		{"Help, which marks the game as aided", []KeyHelp{
			{"h", "a hint and its reason; again to play it"},
			{"W", "why? plays the wrong way and the right way, and puts the cards back"},
			{"k", "the key: the few rules that win a layout of Gaps"},
			{"l", "the lamp, which says whether the game can be won"},
			{"v", "review the game"},
			{"b", "take me back to the last position that could be won"},
			{"w", "watch the solution"},
		}},
		{"More", []KeyHelp{
			{"o", "options: colours, motion, the ledger and the warning"},
			{"z", "quiet mode, with no clock or counters"},
			{"D", "today's daily deal"},
			{"p", "puzzles, the calendar of daily deals, and past games"},
			{"m", "the method: a way to play well that fits on a page"},
			{"s", "statistics"},
			{"a", "read out the gaps, or the cards that can be played"},
			{"c", "copy the game's record; paste a record, link or layout to play it"},
			{"q", "quit; every move is saved as it is made"},
		}},
		{"Signs", []KeyHelp{
			{signs.Lower + " " + signs.Higher, "the next lower and higher cards of the suit"},
			{signs.Target, "the other end of the move"},
			{signs.Hint, "the hint, with a trail of dots along its move"},
			{signs.Waits + " " + signs.Awaited, "the card that waits, and a card that the reason names"},
			{signs.InTheWay, "the card in the way, or the move that lost"},
			{"×", "a gap that nothing fits"},
		}},
	}
}
