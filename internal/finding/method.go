package finding

import "github.com/patience/patience/card"

// Chances is the estimated chance of a win after a redeal, from 0 to 1, for each who might play on. All the redeals that are left count.
type Chances struct {
	Solo    float64 // for a person who plays alone, as the method does
	Coached float64 // when every move is the coach's
}

// MethodRule names a rule or a term of a game's method.
type MethodRule int

// The rules of the Gaps method, and then those of the Cartwheel's.
const (
	RuleFollowGaps MethodRule = iota
	RuleKeepTwos
	RuleRedealLast
	RuleRun
	RuleNextPlace
	RuleSecondPlace
	RuleLiveGap
	RuleDyingGap
	RuleParkedKing

	RuleReserved
	RuleHubsPick
	RuleHeapToSpoke
	RuleHeapToHub
	RuleRimsBuild
	RuleBuild
	RuleHoldBack
)

// ByMethod is the method's move, with the rule that prefers it to some other move.
type ByMethod struct {
	Rule MethodRule
	Why  Fact // nil if there is no more to say
}

// FollowsGap is a line of the Gaps method, and what it does best.
type FollowsGap struct {
	Line  []card.Card // the cards that move, in turn
	Rule  MethodRule
	Cards []card.Card // those that the rule counts
	Rows  []int       // and their rows
	Count int         // how often the rule's term is met when the line ends
}

// MethodWins is a winning move that the method makes too. Its other reason is the coach's.
type MethodWins struct{ Method, Coach Fact }

// PlayOnAlone is the move that serves somebody who goes on by the method, when no win is in sight.
type PlayOnAlone struct {
	Method  Fact // why the method makes the move, if it does and can say
	Better  bool // the method would begin with another move, and fare worse
	InRuns  int  // when the method comes to the redeal
	Chances Chances
}

// AimsDiffer is a hint that would be another if somebody else were to play the rest of the game.
type AimsDiffer struct {
	Reason Fact
	Solo   bool      // the hint is for a person alone, and the other is for the coach
	Other  card.Card // the card that the other would move; none for a redeal
	ToRow  int       // where that goes, if it is a 2
}

// HeapCard is what makes the heap's top card more or less wanted on the rim.
type HeapCard struct {
	Card        card.Card
	AboveSpoke  int  // ranks, if its Spoke needs it and the rim has no copy; or else 0
	NearSpoke   bool // that is near enough to count
	MissingRank bool // the rim has none of its rank for the Hub
	DueOnHub    bool
	Reserved    bool // its twin is on the Hub
	InHand      int  // the builds that the rim holds ready
}

// WillServeSpoke reports whether the card is near its Spoke, but cannot go there straight from the heap.
func (h HeapCard) WillServeSpoke() bool { return h.NearSpoke && h.AboveSpoke > 1 }

func (ByMethod) fact()    {}
func (FollowsGap) fact()  {}
func (MethodWins) fact()  {}
func (PlayOnAlone) fact() {}
func (AimsDiffer) fact()  {}
