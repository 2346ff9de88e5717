// Package game says what a game must offer to be played at a table. It imports no game.
package game

import (
	"context"
	"strconv"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/search"
)

// Game is one kind of patience. Moves cross this boundary as records spell them.
type Game interface {
	About() About
	// Start lays out a game. The position's Setup is in its one canonical spelling.
	Start(Setup) (Position, error)
	// ReadLayout reads cards as a person wrote them, and reports every fault by place.
	ReadLayout(text string) ([][]card.Card, error)
	// AskLayout asks for the next list of a real layout, given those so far in the setup's Layout, or gives nil
	// after the last. Begun says that moves have been made, which leaves some games more to ask about.
	AskLayout(setup Setup, begun bool) (*Question, error)
	Lesson() Lesson
	NewSolver() Solver
	// Shorten spends its limits on a win of fewer moves than the one given, and reports whether none can have fewer still.
	Shorten(ctx context.Context, p Position, win []string, limits search.Limits) (moves []string, proved bool)
	NewCoach() Coach
	// NewPlayer returns the player "fair" (the coach), "book" or "random".
	NewPlayer(name string) (Player, error)
	// Daily returns the deal for a day, counted from the first daily deal and
	// negative before it. It refuses rules under which that deal might not be winnable.
	Daily(setup Setup, day int) (uint32, error)
	Puzzles() Puzzles
}

// About describes a game for menus and the rules page.
type About struct {
	Name     string       `json:"name"`  // as commands and records spell it
	Title    string       `json:"title"` // as a player reads it
	Summary  string       `json:"summary"`
	Notation string       `json:"notation"` // how moves are written
	RuleSets []RuleChoice `json:"ruleSets"` // the default first
	Options  []RuleChoice `json:"options"`
	// CountLabels label the field of each option that takes a number, by the option's name.
	CountLabels map[string]CountLabel `json:"countLabels,omitempty"`
	MinRanks    int                   `json:"minRanks"` // both 0 for a game with no choice of ranks
	MaxRanks    int                   `json:"maxRanks"`
	Redeals     bool                  `json:"redeals"` // some of its rules have the move Redeal
}

// Redeal is the move that ends one stage of a game and deals the next.
const Redeal = finding.Redeal

// RuleChoice is a named rule set, or an option that can be added to one.
type RuleChoice struct {
	Name    string   `json:"name"`
	Title   string   `json:"title"` // as a player reads it; an option's is a phrase
	Summary string   `json:"summary"`
	Has     []string `json:"has,omitempty"` // the options that are part of a rule set, as the rules spell them
}

// CountLabel stands beside a field for a number, in a form that has little room or in one that has more.
type CountLabel struct {
	Short string `json:"short"`
	Long  string `json:"long"`
}

// Setup is how a game begins.
type Setup struct {
	Game   string        `json:"game"`
	Rules  string        `json:"rules"`           // empty means the default
	Deal   uint32        `json:"deal"`            // may be 0 only with a Layout
	Ranks  int           `json:"ranks,omitempty"` // 0 means the default
	Layout [][]card.Card `json:"start,omitempty"` // typed in: the rows; the rim and the pack; or real cards' rim, and in mid-game their Hub, Spokes and any heap
	// Real cards lie on another table, so that nobody knows what a shuffle or a turn will bring. They have no Deal.
	Real bool `json:"real,omitempty"`
	// RedealsLeft is how many of the rule set's redeals remain at the Layout; nil means all of them.
	RedealsLeft *int `json:"start_redeals,omitempty"`
	// PySol is a game number of PySolFC, which gives the Layout. Its cards are Real.
	PySol string `json:"pysol,omitempty"`
}

// Identity is equal for two canonical setups exactly when they are the same deal under the same rules.
// Real games with one Identity may still differ in the cards that come later.
func (s Setup) Identity() string {
	key := []byte(s.Game + " " + s.Rules + " " + strconv.Itoa(s.Ranks) + " " + strconv.FormatUint(uint64(s.Deal), 10))
	for _, row := range s.Layout {
		key = append(key, '/')
		for _, c := range row {
			key = append(key, c.String()...)
		}
	}
	if s.Real {
		key = append(key, " real"...)
	}
	if s.RedealsLeft != nil {
		key = append(key, " left "+strconv.Itoa(*s.RedealsLeft)...)
	}
	return string(key)
}

// Outcome is where a game stands.
type Outcome string

// A game is lost exactly when it is not won and has no legal move.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Lost    Outcome = "lost"
)

// Position is a game at one moment. It never changes.
type Position interface {
	Setup() Setup
	// HowToPlay states the rules in force, a short paragraph each.
	HowToPlay() []string
	Outcome() Outcome
	Legal() []string
	// Play makes a move as a person may type it. An illegal one gives a words.Refuse error.
	// With real cards, a move that shows some must carry them, as WithShown spells it.
	Play(move string) (Step, error)
	// Shows asks which real cards a move shows. It is nil if the move is illegal or shows none, or the cards are not real.
	Shows(move string) *Question
	// Attempt finds the move that takes the card at one place to another, or refuses.
	// Either may be empty, for a tap on the other. Several moves mean that the face must ask.
	// It takes no Aids, so a move's warning is found in View.
	Attempt(from, to string) ([]Move, error)
	// Trace says what a legal move does on the table. Of any other it gives only the Spelling.
	Trace(move string) finding.Move
	// Describe says what a legal move does, such as "8♣ from row 1, column 4 to row 2, column 7".
	Describe(move string) string
	// View is what a face draws. It shows no hidden card, and no aid that was not asked for.
	View(Aids) View
	// Cards gives the layout under its JSON keys: "rows" and "redeals_left", or "rim" and then,
	// with hidden set, any "pack" that is known or, without, "hub", "heap", "spokes" and "pack_left".
	Cards(hidden bool) map[string]any
}

// Step is a move that has been made.
type Step struct {
	Move    string // in its canonical spelling, with any real cards that it showed
	After   Position
	Reveals bool // it showed a card that was hidden, so undoing it counts as help
}

// Solver sees every card. It keeps its memory between searches, and serves one goroutine.
type Solver interface {
	Solve(ctx context.Context, p Position, limits search.Limits) search.Result[string]
	// WhyLost says why a position that is proved unwinnable is so, or gives nil if that is not short to say.
	WhyLost(p Position) finding.Fact
	// PruningRules names the rules that Disable can turn off for later searches.
	PruningRules() []string
	Disable(rules []string) error
}

// Player plays a game to its end without seeing a hidden card. It serves one goroutine.
type Player interface {
	// PlayOut fails only when ctx is cancelled.
	PlayOut(ctx context.Context, start Position) ([]string, Outcome, error)
}
