package protocol

import "github.com/patience/patience/card"

// Reading is the layout that a face has read from a picture. The picture itself stays with the face.
type Reading struct {
	Rows [][]card.Card `json:"rows"`
	// Doubtful counts through the places row by row, from 0, as the places of a View lie.
	Doubtful []int `json:"doubtful,omitempty"`
}

// A Check command with no Reading may have one of these as its Name.
const (
	ConfirmCheck = "confirm" // the cards are right
	CheckAsNew   = "new"     // they are right, and begin a game even if they could continue the one on the table
	CheckRules   = "rules"   // show the rules of that new game, or put them away
	NextRules    = "next-rules"
	FewerRedeals = "fewer-redeals" // after none come all of them again
)
