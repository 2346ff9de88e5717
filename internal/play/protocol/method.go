package protocol

import "github.com/patience/patience/internal/words"

// Method is the verb that shows the method of the game on the table.
const Method Verb = "method"

// MethodPage is a game's method, which a face shows in front of the table, and the ways to practise it.
type MethodPage struct {
	words.Page
	Actions []Action `json:"actions"`
}

// MethodOffer shows the method.
func MethodOffer() Action { return Offer(words.LabelMethod, Method) }
