package coach_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// scene is a hint as it was given, with the card that a phrase in its reason names.
type scene struct {
	cartwheel.Position
	hint  coach.Hint
	after cartwheel.Position
	named string
}

func (s scene) in(cards []card.Card) bool {
	return slices.ContainsFunc(cards, func(c card.Card) bool { return c != card.None && c.Symbol() == s.named })
}

func (s scene) moved() card.Card { return s.At(s.hint.Move.Source()) }
func (s scene) isMoved() bool    { return s.in([]card.Card{s.moved()}) }
func (s scene) isTop() bool      { return s.in([]card.Card{s.At(cartwheel.Heap)}) }

func (s scene) fits() bool {
	return slices.ContainsFunc(s.Moves(), func(m cartwheel.Move) bool { return s.in([]card.Card{s.At(m.Source())}) })
}

func (s scene) rimHasRankForHub() bool {
	return slices.ContainsFunc(s.Rim(), func(c card.Card) bool { return c.Rank() == s.At(cartwheel.Heap).Rank() && !s.Doubles(c) })
}

// twinIn looks for the moved card's twin in a pile, after allowing for the card itself.
func (s scene) twinIn(pile []card.Card, holdsItself bool) bool {
	i := slices.Index(pile, s.moved())
	return i >= 0 && (!holdsItself || slices.Contains(pile[i+1:], s.moved()))
}

func TestReasonsAreTrue(t *testing.T) {
	var sighted solver.Solver
	verdict := func(p cartwheel.Position) search.Verdict {
		return sighted.Solve(t.Context(), p, search.Limits{Nodes: 100_000}).Verdict
	}
	lost := func(s scene) bool { return verdict(s.Position) == search.Unwinnable }
	claims := map[string]func(s scene) bool{
		`^nothing fits`:                         func(s scene) bool { return len(s.Moves()) == 1 },
		`^CARD is a spade`:                      func(s scene) bool { return s.isMoved() && s.moved().Suit() == card.Spades },
		`^the other CARD is already on the Hub`: func(s scene) bool { return s.isMoved() && s.in(s.Hub()) },
		`^the other CARD is already on its Spoke`: func(s scene) bool {
			return s.isMoved() && s.Spoke(s.moved().Suit()) >= s.moved().Rank()
		},
		`^the Hub takes CARD`:           func(s scene) bool { return s.isMoved() && len(s.after.Hub()) > len(s.Hub()) },
		`^the Spoke takes CARD`:         func(s scene) bool { return s.isMoved() && len(s.after.Hub()) == len(s.Hub()) },
		`the other, still in the pack`:  func(s scene) bool { return s.twinIn(s.Pack(), false) },
		`the other, on the rim`:         func(s scene) bool { return s.twinIn(s.Rim(), s.hint.Move.Source() != cartwheel.Heap) },
		`the other, in the heap`:        func(s scene) bool { return s.twinIn(s.Heap(), s.hint.Move.Source() == cartwheel.Heap) },
		`lets the heap's CARD into`:     func(s scene) bool { return s.in([]card.Card{s.after.At(s.hint.Move.Source())}) },
		`^CARD (?:can wait|fits)`:       func(s scene) bool { return s.fits() && s.hint.Move == cartwheel.Turn },
		`^the heap's CARD fits`:         func(s scene) bool { return s.isTop() && s.fits() },
		`other CARD is already there`:   func(s scene) bool { return s.in(s.Hub()) },
		`rim place on the heap's CARD`:  func(s scene) bool { return s.isTop() && s.Rules().Refill == cartwheel.HeapFirst },
		`these rules say it goes first`: func(s scene) bool { return s.Moves()[0].Source() == cartwheel.Heap },
		`CARD is (?:not much )?wanted`:  func(s scene) bool { return s.isTop() },
		`above its Spoke`: func(s scene) bool {
			top := s.At(cartwheel.Heap)
			return strings.Contains(s.hint.Reason, fmt.Sprintf(" %d rank", top.Rank()-s.Spoke(top.Suit())))
		},
		`the rim has no`:         func(s scene) bool { return !s.rimHasRankForHub() },
		`the rim has another`:    func(s scene) bool { return s.rimHasRankForHub() },
		`its twin is on the Hub`: func(s scene) bool { return s.Doubles(s.At(cartwheel.Heap)) },
		`^both CARD are on the Hub`: func(s scene) bool {
			first := slices.IndexFunc(s.Hub(), func(c card.Card) bool { return c.Symbol() == s.named })
			return first >= 0 && s.in(s.Hub()[first+1:]) && !strings.HasSuffix(s.named, "♠")
		},
		`no order of moves wins`: lost,
		`^no way to a win`:       lost,
		`^builds the last card$`: func(s scene) bool { return s.after.Won() },
		`^leads to a win$`:       func(s scene) bool { return s.hint.Sure && verdict(s.after) == search.Winnable },
		`however the pack's last`: func(s scene) bool {
			return everyOrder(s.Wheel, func(p cartwheel.Position) bool { return coachWins(t, p) })
		},
	}
	patterns, seen := map[string]*regexp.Regexp{}, map[string]bool{}
	for phrase := range claims {
		patterns[phrase] = regexp.MustCompile(strings.ReplaceAll(phrase, "CARD", `(\w+[♣♥♠♦])`))
	}
	check := func(p cartwheel.Position, hint coach.Hint) {
		if wins, byMethodToo := hint.Finding().Fact.(finding.MethodWins); byMethodToo {
			hint.Reason = words.Clause(wins.Coach)
		}
		checked := false
		for phrase, pattern := range patterns {
			if match := pattern.FindStringSubmatch(hint.Reason); match != nil {
				checked, seen[phrase] = true, true
				if !claims[phrase](scene{p, hint, play(t, p, hint.Move), match[len(match)-1]}) {
					t.Fatalf("%q is false in %+v, with rim %v and heap %v", phrase, hint, p.Rim(), p.Heap())
				}
			}
		}
		if !checked {
			t.Fatalf("nothing checks %q", hint.Reason)
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rules := range everyRuleSet() {
		for deal := uint32(1); deal <= 4; deal++ {
			p := cartwheel.Deal(deal, rules)
			for range 30 * (deal - 1) { // people ask for hints after poor moves of their own
				if m, ok := coach.Random(p.Wheel, rng); ok {
					p = play(t, p, m)
				}
			}
			follow(t, p, check)
		}
	}
	for phrase := range claims {
		if !seen[phrase] {
			t.Errorf("no hint said %q", phrase)
		}
	}
}

func coachWins(t *testing.T, p cartwheel.Position) bool {
	var c coach.Coach
	for hint, err := c.Hint(t.Context(), p.Wheel, nil); err == nil; hint, err = c.Hint(t.Context(), p.Wheel, hint.Plan) {
		p = play(t, p, hint.Move)
	}
	return p.Won()
}
