// Package survey runs a solver or a player over many deals, appending the results
// to a file from which the run can be resumed, and reads such files back.
package survey

import (
	"time"

	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Engine is the version of the solvers and players. Raise it with any change to
// the course of a search or to a player's choice of move.
const Engine = "3"

// entry is a line of a survey file, as it is written.
type entry struct {
	batch.Line
	Player string `json:"player"`
	Limits limits `json:"limits,omitzero"`
	Engine string `json:"engine,omitempty"`
}

// limits are search limits as a file spells them. Zero means none.
type limits struct {
	Seconds float64 `json:"time,omitempty"`
	Nodes   int64   `json:"nodes,omitempty"`
	Memory  int64   `json:"memory,omitempty"`
}

func spell(l search.Limits) limits {
	return limits{Seconds: float64(l.Time) / float64(time.Second), Nodes: l.Nodes, Memory: l.Memory}
}

// loosens reports whether l could take a search further than old did, when
// the named limit stopped it. If none is named, any might have.
func (l limits) loosens(old limits, stopped search.Limit) bool {
	longer := looser(l.Seconds, old.Seconds)
	deeper := looser(l.Nodes, old.Nodes)
	roomier := looser(l.Memory, old.Memory)
	switch stopped {
	case search.TimeLimit:
		return longer || old.Seconds == 0
	case search.NodeLimit:
		return deeper || old.Nodes == 0
	case search.MemoryLimit:
		return roomier || old.Memory == 0
	}
	return longer || deeper || roomier || old == limits{}
}

func looser[N int64 | float64](now, old N) bool { return old != 0 && (now == 0 || now > old) }

// Series is what a win rate is about. Its rules and ranks are in their one canonical spelling.
type Series struct {
	Game   string `json:"game"`
	Rules  string `json:"rules"`
	Ranks  int    `json:"ranks,omitempty"`
	Player string `json:"player"`
}

func (s Series) String() string {
	return words.SurveySeries(s.Game, s.Rules, s.Ranks, s.Player)
}
