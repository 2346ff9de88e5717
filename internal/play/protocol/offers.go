package protocol

import "github.com/patience/patience/internal/words"

// These actions are offered in more than one mode.

// UndoOffer takes back the last move.
func UndoOffer() Action { return Offer(words.LabelUndo, Undo) }

// FinishOffer plays out a game with nothing left to decide.
func FinishOffer() Action { return Offer(words.LabelFinish, Finish).AsPrimary() }

// WatchOffer lays a solution on the timeline.
func WatchOffer() Action {
	offer := Offer(words.LabelWatch, Watch).Typed("solution")
	offer.Short = words.LabelWatchShort
	return offer
}

// TakeBackOffer goes back to the last position that could be won.
func TakeBackOffer() Action { return Offer(words.LabelTakeBack, TakeBack).Typed("back").AsPrimary() }

// ShareOffer shares the result.
func ShareOffer() Action { return Offer(words.LabelShare, Share) }

// ShowMoveOffer skips the steps of a hint.
func ShowMoveOffer() Action {
	return Action{Label: words.LabelShowMove, Word: "show", Command: Command{Do: Hint, At: HintAnswer}}
}

// ReturnOffer goes back to a game of the player's own by a Resume command.
func ReturnOffer(label string, resume Command) Action {
	return Action{Label: label, Word: "return", Command: resume}
}
