package keyreason

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
)

// claim is a reason's position, with a win played out by the plain rules to check its phrases against.
type claim struct {
	now             gaps.Tableau
	move            gaps.Move
	safe, forbidden []gaps.Move
	win             []gaps.Move
	from, to        []gaps.Place
	note            finding.Finding
}

func named(symbol string) card.Card      { c, _ := card.Parse(symbol); return c }
func number(text string) int             { n, _ := strconv.Atoi(text); return n - 1 }
func cell(row, column string) gaps.Place { return gaps.Place{Row: number(row), Column: number(column)} }

// first returns the first step from one on that moves a card, if one is named, to a place, if one is named.
func (c *claim) first(from int, moving card.Card, to *gaps.Place) int {
	for i := max(from, 0); i < len(c.win); i++ {
		if (moving == card.None || c.win[i].Card() == moving) && (to == nil || c.to[i] == *to) {
			return i
		}
	}
	return -1
}

func (c *claim) marks(places []finding.Place, marked card.Card) bool {
	at, _ := c.now.Find(marked)
	return slices.Contains(places, finding.CellOf(at))
}

// waits checks that a card could move, stays until another reaches a place, and that both are marked.
func (c *claim) waits(held, until card.Card, reaches gaps.Place) bool {
	arrives := c.first(0, until, &reaches)
	return slices.ContainsFunc(c.forbidden, func(m gaps.Move) bool { return m.Card() == held }) &&
		0 <= arrives && !slices.ContainsFunc(c.win[:arrives], func(m gaps.Move) bool { return m.Card() == held }) && c.marks(c.note.Waits, held) && c.marks(c.note.Awaited, until)
}

// frees checks the optional clause that follows the move of a card to a place.
func (c *claim) frees(moving card.Card, to gaps.Place, m []string) bool {
	step := c.first(0, moving, &to)
	if m[0] == "" {
		return step >= 0
	}
	left := cell(m[0], m[1])
	return step >= 0 && c.from[step] == left && named(m[2]) != moving && c.win[c.first(step, card.None, &left)].Card() == named(m[2])
}

func (c *claim) endsIn(two card.Card, row int) bool {
	end, _ := c.now.Imagine(0).Replay(c.win)
	return end.At(gaps.Place{Row: row}) == two
}

func (c *claim) areSafe(names string) bool {
	var moves []gaps.Move
	for _, m := range regexp.MustCompile(aCard+`(?: to row (\d))?`).FindAllStringSubmatch(names, -1) {
		move, _ := gaps.ParseMove(strings.TrimSuffix(m[1]+"@"+m[2], "@"))
		moves = append(moves, move)
	}
	return slices.Equal(moves, c.safe) && slices.Contains(moves, c.move)
}

const (
	aCard  = `((?:\d+|[JQK])[♣♥♠♦])`
	aPlace = `row (\d), column (\d+)`
	freed  = `(?:, which frees ` + aPlace + ` for ` + aCard + `)?`
)

var phrases = []struct {
	pattern string
	holds   func(c *claim, m []string) bool
}{
	{`nothing to decide: `, func(c *claim, _ []string) bool { return len(c.forbidden) == 0 }},
	{`(?:any of|either) ([^;]+) will do`, func(c *claim, m []string) bool { return c.areSafe(m[1]) }},
	{`no other card can move, and `, func(c *claim, _ []string) bool { return len(c.safe)+len(c.forbidden) == 1 }},
	{`it keeps the win`, func(c *claim, _ []string) bool { return c.win[0] == c.move }},
	{`wins the game`, func(c *claim, _ []string) bool { return After(c.now, c.move).Won() }},
	{`in this win ([^;a-z]+(?:and [^;a-z]+)?) still waits?`, func(c *claim, m []string) bool {
		cards := regexp.MustCompile(aCard).FindAllString(m[1], -1)
		return !slices.ContainsFunc(cards, func(name string) bool { return !slices.Contains(c.forbidden, gaps.Follow(named(name))) })
	}},
	{`this win moves no 2 yet`, func(c *claim, _ []string) bool {
		return slices.ContainsFunc(c.forbidden, isTwo) && !slices.ContainsFunc(c.safe, isTwo)
	}},
	{`this win makes no other move of a 2 yet`, func(c *claim, _ []string) bool {
		return slices.ContainsFunc(c.forbidden, isTwo) && slices.ContainsFunc(c.safe, isTwo)
	}},
	{aCard + ` waits at ` + aPlace + ` until ` + aCard + ` has come behind it` + freed, func(c *claim, m []string) bool {
		at := cell(m[2], m[3])
		behind := gaps.Place{Row: at.Row, Column: at.Column + 1}
		return c.now.At(at) == named(m[1]) && c.waits(named(m[1]), named(m[4]), behind) && c.frees(named(m[4]), behind, m[5:])
	}},
	{aCard + ` waits until ` + aCard + ` has moved to ` + aPlace + `(?:, as the gap at ` + aPlace + ` is wanted for ` + aCard + `)?`, func(c *claim, m []string) bool {
		gap := cell(m[5], m[6])
		return c.waits(named(m[1]), named(m[2]), cell(m[3], m[4])) &&
			(m[5] == "" || slices.Contains(c.now.Takes(gap), named(m[1])) && c.win[c.first(0, card.None, &gap)].Card() == named(m[7]))
	}},
	{`the gap at the head of row (\d) is kept for ` + aCard + `, but (?:only after ` + aCard + ` has gone to row (\d))?`, func(c *claim, m []string) bool {
		head := cell(m[1], "1")
		filled := c.first(0, card.None, &head)
		earlier := c.first(0, named(m[3]), new(cell(m[4], "1")))
		return c.now.At(head) == card.None && c.win[filled].Card() == named(m[2]) && (m[3] == "" || 0 <= earlier && earlier < filled)
	}},
	{aCard + ` takes row (\d) for (\w+)` + freed, func(c *claim, m []string) bool {
		two := named(m[1])
		return slices.Contains(c.safe, gaps.Lead(two.Suit(), number(m[2]))) && two.Suit().String() == m[3] &&
			c.endsIn(two, number(m[2])) && c.frees(two, cell(m[2], "1"), m[4:])
	}},
	{aCard + ` ends in row (\d), but first rests in row (\d)` + freed, func(c *claim, m []string) bool {
		two := named(m[1])
		return slices.Contains(c.safe, gaps.Lead(two.Suit(), number(m[3]))) && c.endsIn(two, number(m[2])) && c.frees(two, cell(m[3], "1"), m[4:])
	}},
	{`in this win |for now, |; `, func(*claim, []string) bool { return true }},
}

var patterns = func() (all []*regexp.Regexp) {
	for _, phrase := range phrases {
		all = append(all, regexp.MustCompile("^(?:"+phrase.pattern+")"))
	}
	return all
}()

// check reads a note phrase by phrase, and counts the kinds that it meets.
func (c *claim) check(note finding.Finding, met map[int]int) error {
	c.note = note
	for rest := words.Clause(note.Fact); rest != ""; {
		kind := slices.IndexFunc(patterns, func(p *regexp.Regexp) bool { return p.MatchString(rest) })
		if kind < 0 {
			return fmt.Errorf("no check knows %q", rest)
		}
		m := patterns[kind].FindStringSubmatch(rest)
		met[kind]++
		if !phrases[kind].holds(c, m) {
			return fmt.Errorf("%q is false", m[0])
		}
		rest = rest[len(m[0]):]
	}
	return nil
}

func newClaim(t *testing.T, k game.Key) *claim {
	c := &claim{now: k.(*tableauKey).now, win: adapt.ParsePlan(k.Win(), gaps.ParseMove)}
	end := c.now
	for _, m := range c.win {
		from, to, _ := end.Path(m)
		c.from = append(c.from, from)
		c.to = append(c.to, to)
		end = After(end, m)
	}
	if !end.Won() {
		t.Fatalf("play that obeys a key has come to %v, where it does not win", c.now)
	}
	for _, m := range c.now.Moves() {
		if k.After(m.String()) != nil {
			c.safe = append(c.safe, m)
		} else if m != gaps.Redeal {
			c.forbidden = append(c.forbidden, m)
		}
	}
	return c
}

func TestEveryPhraseOfAReasonIsTrue(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	met := map[int]int{}
	for deal := range uint32(60) {
		rules := []string{"book", "one-deal", "montana", "aisleriot"}[deal%4]
		var passedOver []string
		for k := quickKey(t, rules, deal+1, 6+int(deal%8)); k != nil && len(k.Win()) > 0; {
			c := newClaim(t, k)
			c.move = c.safe[dice.IntN(len(c.safe))]
			reason := k.Explain(c.move.String(), passedOver)
			notes := []finding.Finding{reason.Why}
			for _, m := range c.forbidden {
				notes = append(notes, k.Against(m.String()))
			}
			for _, note := range notes {
				if err := c.check(note, met); err != nil || !note.Found() {
					t.Fatalf("%v: %v in %q", c.now, err, words.Clause(note.Fact))
				}
			}
			if reason.Clue.Found() != strings.HasPrefix(words.Clause(reason.Why.Fact), "in this win") || reason.Clue.Found() && len(reason.Clue.Waits) == 0 {
				t.Fatalf("%v: the clue %+v goes with %q", c.now, reason.Clue, words.Clause(reason.Why.Fact))
			}
			passedOver = adapt.Spell(c.forbidden)
			next := k.After(c.move.String())
			k = Read(After(c.now, c.move), next.Spell())
		}
	}
	for kind, phrase := range phrases {
		if met[kind] == 0 {
			t.Errorf("no reason said %s", phrase.pattern)
		}
	}
}
