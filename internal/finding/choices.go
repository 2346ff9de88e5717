package finding

// These facts weigh one legal move among the others. All but Tempting are comparable, so that moves with one reason can be told together.

// WinFollows is a move after which a win is known.
type WinFollows struct{ MoreMoves int }

// Ruins is a move that leaves a position that is plainly lost.
type Ruins struct{ Loss Fact }

// LostAnyway is a move in a stage that no move wins.
type LostAnyway struct{ Unit Unit }

// AgainstKnownWin is a move that is proved to lose, and what the known win does instead.
type AgainstKnownWin struct{ InTheWin Fact }

// EveryWayTried is a move that is proved to lose, for no reason that is short to say.
type EveryWayTried struct{}

// RestsOnHiddenCards is a move that cannot be weighed without looking at the pack.
type RestsOnHiddenCards struct{}

// GivesUpStage is a redeal.
type GivesUpStage struct {
	Unit    Unit
	Chances Chances
}

// SearchUndecided is a move whose search met its limit.
type SearchUndecided struct{}

// Tempting is the reason for a hint, with the verdict on the one move that it warns of.
type Tempting struct {
	Reason Fact
	Move   Move
	Wins   bool // by another way than the hint's; if not, it is proved to lose
}

func (WinFollows) fact()         {}
func (Ruins) fact()              {}
func (LostAnyway) fact()         {}
func (AgainstKnownWin) fact()    {}
func (EveryWayTried) fact()      {}
func (RestsOnHiddenCards) fact() {}
func (GivesUpStage) fact()       {}
func (SearchUndecided) fact()    {}
func (Tempting) fact()           {}
