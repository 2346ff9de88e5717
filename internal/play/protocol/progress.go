package protocol

// Progress says how far a lost game got, beside the player's other games and the method.
type Progress struct {
	Title string `json:"title"`
	// Text says all that the bars show.
	Text string `json:"text"`
	// Bars begin with this game's. A win would fill one, with Of cards.
	Bars []Bar `json:"bars"`
	Of   int   `json:"of"`
}

// Bar is a number of cards in their final places.
type Bar struct {
	Label string `json:"label"`
	Cards int    `json:"cards"`
}
