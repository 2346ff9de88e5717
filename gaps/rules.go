// Package gaps is the game of Gaps: its rule sets, numbered deals, moves and redeals.
//
// A Position is a value. Playing a move returns a new one, so to undo is to keep the old.
package gaps

import (
	"errors"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/words"
)

// MaxRedeals is the most redeals that rules may allow.
const MaxRedeals = 99

// Rules is a reading of the game. The zero value is the rule set "one-deal".
type Rules struct {
	Redeals    int  // how many are allowed, 0 to MaxRedeals
	AnyTime    bool // a redeal need not wait until nothing can move
	RandomGaps bool // a redeal scatters the gaps instead of leaving one after each run
	LockedTwos bool // a 2 that heads a run cannot move
	FixedSuits bool // the rows are clubs, hearts, spades and diamonds from the top, unless aces head them
	Moon       Moon // an ace heads each row; it needs FixedSuits and AnyTime
}

// Book returns the book's own rules: one redeal, when nothing can move.
func Book() Rules { return Rules{Redeals: 1} }

var namedRules = []struct {
	name  string
	rules Rules
}{
	{"book", Book()},
	{"one-deal", Rules{}},
	{"basic", Rules{FixedSuits: true}},
	{"montana", Rules{Redeals: 2, AnyTime: true}},
	{"aisleriot", Rules{Redeals: 2, LockedTwos: true}},
	{"addiction", Rules{Redeals: 3, AnyTime: true, RandomGaps: true}},
	{"blue-moon", Rules{Redeals: 2, AnyTime: true, FixedSuits: true, Moon: BlueMoon}},
	{"red-moon", Rules{Redeals: 2, AnyTime: true, FixedSuits: true, Moon: RedMoon}},
}

// switches lists the options that are on or off, in the order in which they are spelled.
var switches = []struct {
	name  string
	field func(*Rules) *bool
}{
	{"any-time", func(r *Rules) *bool { return &r.AnyTime }},
	{"random-gaps", func(r *Rules) *bool { return &r.RandomGaps }},
	{"locked-twos", func(r *Rules) *bool { return &r.LockedTwos }},
	{"fixed-suits", func(r *Rules) *bool { return &r.FixedSuits }},
}

// RuleSets returns the names of the rule sets, the book's first.
func RuleSets() []string {
	names := make([]string, len(namedRules))
	for i, set := range namedRules {
		names[i] = set.name
	}
	return names
}

// ParseRules reads the name of a rule set with any options, such as "book+redeals=2+locked-twos".
// It also takes "spaces" for "montana+random-gaps".
func ParseRules(text string) (Rules, error) {
	parts := strings.Split(strings.ToLower(text), "+")
	name := strings.TrimSpace(parts[0])
	if name == "spaces" {
		name = "montana"
		parts = append(parts, "random-gaps")
	}
	for _, set := range namedRules {
		if set.name != name {
			continue
		}
		rules := set.rules
		for _, option := range parts[1:] {
			if err := rules.set(strings.TrimSpace(option)); err != nil {
				return Rules{}, err
			}
		}
		return rules, nil
	}
	return Rules{}, errors.New(words.NoSuchGapsRules(name, RuleSets()))
}

func (r *Rules) set(option string) error {
	if count, found := strings.CutPrefix(option, "redeals="); found {
		redeals, err := strconv.Atoi(count)
		if err != nil {
			return errors.New(words.RedealsNotANumber(MaxRedeals, count))
		}
		r.Redeals = redeals
		return r.check()
	}
	known := []string{"redeals=N"}
	for _, s := range switches {
		if s.name == option {
			*s.field(r) = true
			return nil
		}
		known = append(known, s.name)
	}
	return errors.New(words.NoSuchGapsOption(option, known))
}

func (r Rules) check() error {
	if r.Redeals < 0 || r.Redeals > MaxRedeals {
		return errors.New(words.RedealsOutOfRange(MaxRedeals, r.Redeals))
	}
	if r.Moon > RedMoon || r.Moon != 0 && !(r.FixedSuits && r.AnyTime) {
		return errors.New("a Moon game is BlueMoon or RedMoon, with FixedSuits and AnyTime")
	}
	return nil
}

// String spells the rules one way: the name of the set that they equal, or else "book", or their Moon game, with options.
func (r Rules) String() string {
	text := "book"
	base := Book()
	for _, set := range namedRules {
		if set.rules == r {
			return set.name
		}
		if r.Moon != 0 && set.rules.Moon == r.Moon {
			text = set.name
			base = set.rules
		}
	}
	if r.Redeals != base.Redeals {
		text += "+redeals=" + strconv.Itoa(r.Redeals)
	}
	for _, s := range switches {
		if *s.field(&r) && !*s.field(&base) {
			text += "+" + s.name
		}
	}
	return text
}
