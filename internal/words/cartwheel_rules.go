package words

// What the menus and the rules page say of the Cartwheel.
const (
	CartwheelTitle    = "The Cartwheel"
	CartwheelSummary  = "Build two packs onto the Hub and three Spokes, and remember what the Hub has taken."
	CartwheelNotation = "A move is written as a rim place or the heap, and where its card goes: 7@hub, 7@spoke, heap@hub or heap@spoke. To turn a card, write turn."
)

// CartwheelRuleTexts describes each rule set and option, by the name that the rules spell.
var CartwheelRuleTexts = map[string]RuleText{
	"book":        {"Book", "The heap fills the rim, or the pack if the heap is empty"},
	"pack-first":  {"Pack-first", "The pack fills the rim, and then the heap: harder"},
	"pack-only":   {"Pack-only", "Only the pack fills the rim: very hard"},
	"strict-heap": {"strict heap", "The heap's top card must be played whenever it fits"},
}

// HowToPlayCartwheel states the rules of a named rule set, a short paragraph each.
func HowToPlayCartwheel(ruleSet string, strictHeap bool) []string {
	refill := map[string]string{
		"book":       "from the heap, or from the pack when the heap is empty",
		"pack-first": "from the pack, or from the heap when the pack is used up",
		"pack-only":  "from the pack, as long as that lasts",
	}[ruleSet]
	heap := "At any time you may turn the pack's top card onto the heap. You go through the pack only once."
	if strictHeap {
		heap = "You may turn the pack's top card onto the heap, going through the pack only once. " +
			"Whenever the heap's top card fits somewhere, you must play it."
	}
	return []string{
		"The game takes two packs. The ace of spades in the middle is the Hub, the other three aces are the Spokes, " +
			"and 18 cards around them form the rim. You win by building all 104 cards onto the Hub and the Spokes.",
		"The Hub is built down in any suit, with a king after each ace, five times round. Each Spoke is built up in its own suit to the king.",
		"Play any rim card, or the top card of the heap. A place in the rim is refilled at once " + refill + ".",
		heap,
		"Every spade goes to the Hub. Of each heart, club and diamond, the Hub needs one copy and the Spoke the other. " +
			"Nothing stops you giving the Hub both, but then the game cannot be won, and the Hub shows only its top card: remember what it has taken.",
	}
}
