package words

// What the keys do that differ from game to game.
const (
	KeysFillGap     = "fill the gap with that number; the gap that opens takes the number over"
	KeysRedeal      = "redeal"
	KeysPlayLitCard = "play the lit card with that number; if asked, h is the Hub and s the Spoke"
	KeysTurn        = "turn a card from the pack"
)
