package protocol

import "github.com/patience/patience/internal/game"

// Preferences are what outlasts a game, apart from the history. Commands change them, and a face stores them.
type Preferences struct {
	Aids
	// Quiet hides the clock and the counters.
	Quiet bool `json:"quiet"`
	// Aim says whom hints serve. Empty stands for solo.
	Aim game.Aim `json:"aim,omitempty"`
	// Taught names the games whose lesson is not wanted, with a space after each.
	Taught string `json:"taught"`
	// Drafts holds the real cards that are half entered. A face does not look inside it.
	Drafts string `json:"drafts,omitempty"`
}

// HintAim is the aim in force, which is solo unless the player has chosen coached.
func (p Preferences) HintAim() game.Aim {
	if p.Aim == game.Coached {
		return game.Coached
	}
	return game.Solo
}

// Aids are the helps that stay on from move to move.
type Aids struct {
	game.Aids
	Lamp bool `json:"lamp"`
}

// One of these aids is the Name of a Toggle command.
const (
	LampAid    = "lamp"
	LedgerAid  = "ledger"
	WarningAid = "warning"
)

// Named returns the switch of an aid, or nil if there is no such aid.
func (a *Aids) Named(name string) *bool {
	return map[string]*bool{LampAid: &a.Lamp, LedgerAid: &a.Ledger, WarningAid: &a.Warning}[name]
}
