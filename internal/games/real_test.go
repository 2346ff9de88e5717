package games_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// joined starts a real game from what a player sees and remembers of the last of those positions.
func joined(positions []game.Position) *record.Table {
	now := positions[len(positions)-1]
	setup, cards := now.Setup(), now.Cards(false)
	setup.Deal, setup.Real = 0, true
	if rows, isGaps := cards["rows"].([][]card.Card); isGaps {
		setup.Layout, setup.RedealsLeft = rows, new(cards["redeals_left"].(int))
		return open(setup)
	}
	var hub, heap []card.Card
	for _, p := range positions {
		view := p.View(game.Aids{})
		pile := func(cards []card.Card, top game.Place) []card.Card {
			return append(cards[:max(top.Count-1, 0)], top.Card)[:top.Count]
		}
		hub, heap = pile(hub, view.Place("hub")), pile(heap, view.Place("heap"))
	}
	setup.Layout = [][]card.Card{cards["rim"].([]card.Card), hub, cards["spokes"].([]card.Card), heap}
	return open(setup)
}

// playAndEnter makes a move with real cards, answering its question place by place from the position that it led to.
func playAndEnter(t rapid.TB, real *record.Table, move string, after game.Position) {
	var entered []card.Card
	if question := real.Position().Shows(move); question != nil {
		view := after.View(game.Aids{})
		for entered = question.Fill(nil); len(entered) < len(question.Slots); entered = question.Fill(entered) {
			entered = must(question.Add(entered, view.Place(question.Slots[len(entered)].ID).Card))
		}
	}
	if err := real.Play(game.WithShown(move, entered)); err != nil {
		t.Fatalf("%v: %v", game.WithShown(move, entered), err)
	}
}

// retold plays a numbered game again with real cards, joining it after some moves.
func retold(t rapid.TB, numbered *record.Table, from int, check func(real *record.Table, moves int)) *record.Table {
	positions := numbered.Positions()
	real := joined(positions[:from+1])
	for i := from; ; i++ {
		if check != nil {
			check(real, i)
		}
		if i == numbered.MoveCount() {
			return real
		}
		playAndEnter(t, real, numbered.Moves()[i], positions[i+1])
	}
}

func TestANumberedGameToldCardByCardIsTheSameGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		numbered := anyGame(t)
		positions, aids := numbered.Positions(), game.Aids{Ledger: true, Warning: true}
		from := rapid.IntRange(0, numbered.MoveCount()).Draw(t, "joined after")
		real := retold(t, numbered, from, func(real *record.Table, i int) {
			if got, want := real.Position().View(aids), positions[i].View(aids); !reflect.DeepEqual(got, want) {
				t.Fatalf("after %d moves the table shows\n%v, not\n%v", i, got, want)
			}
		})
		for how, again := range map[string]*record.Table{
			"record": must(games.ReadRecord(strings.NewReader(real.Record().String()))),
			"link":   must(record.OpenLink(real.GameLink(), games.Open)),
		} {
			if !reflect.DeepEqual(again.Positions(), real.Positions()) || !slices.Equal(again.Moves(), real.Moves()) {
				t.Fatalf("the %s opens as\n%v, not\n%v", how, again.Record(), real.Record())
			}
		}
	})
}

func TestRealCardsGetTheSameHintsUnderEveryRuleSet(t *testing.T) {
	for _, g := range games.All() {
		about := g.About()
		for _, rules := range about.RuleSets {
			setup := game.Setup{Game: about.Name, Rules: rules.Name, Deal: 3, Ranks: min(about.MaxRanks, 6)}
			numbered := playedOut(t, setup, "book")
			retold(t, numbered, 0, func(real *record.Table, i int) {
				if about.MaxRanks == 0 && i%29 != 0 || i == numbered.MoveCount() {
					return // a hint at every move of a Cartwheel would take seconds
				}
				want := must(analysis.Advise(t.Context(), g.NewCoach(), open(setup, numbered.Moves()[:i]...)))
				if got := must(analysis.Advise(t.Context(), g.NewCoach(), real.Clone())); !reflect.DeepEqual(got, want) {
					t.Errorf("%s, %s, after %d moves: the hint is %v, not %v", about.Name, rules.Name, i, got, want)
				}
			})
		}
	}
}

func TestARealPackIsSearchedOnlyOnceItIsUsedUp(t *testing.T) {
	numbered := playedOut(t, game.Setup{Game: "cartwheel", Deal: 1}, "random")
	solve := func(p game.Position) search.Result[string] {
		return numbered.Game().NewSolver().Solve(t.Context(), p, search.Limits{Nodes: 100_000})
	}
	real := retold(t, numbered, 0, func(real *record.Table, _ int) {
		if real.Position().Cards(false)["pack_left"].(int) > 2 && solve(real.Positions()[0]).Stopped != game.NeedsPack {
			t.Fatalf("a pack that nobody knows was searched: %v", real.Record())
		}
	})
	got, want := solve(real.Positions()[0]), solve(numbered.Positions()[0])
	if got.Verdict != search.Winnable || !slices.Equal(got.Moves, want.Moves) {
		t.Errorf("with every card seen, the start is %v, not %v", got, want)
	}
	real.Restart()
	must(0, real.Play(want.Moves[0]))
	real = must(games.Open(must(record.ParseOwn(real.Record().String()))))
	if real.CanRedo() || solve(real.Position()).Verdict != search.Winnable {
		t.Errorf("going another way forgot the pack: %v", real.Record())
	}
	real.Restart()
	if err := real.Play("turn=2C"); err != nil || solve(real.Position()).Stopped != game.NeedsPack {
		t.Errorf("after another card has come, the old order still counts (%v)", err)
	}
}

const (
	realWheel = "patience 2\ngame cartwheel\nrules book\ncards real\nstart QH KS 6S JS 2C 5C 9C QC 5H 7H 4C TD 6C TH 9H 3C TS 8H\n"
	realGaps  = "patience 2\ngame gaps\nrules montana\ncards real\nstart 2S -- 4H 2H\nstart 4S -- 2D 2C\nstart 3S -- 3D 3H\nstart 4C 3C 4D --\n"
)

func TestImpossibleCardsAreRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		realWheel + "moves turn=9H turn=9H":                             "move 2 (turn=9H): 9♥ cannot come, as both have been seen: one at rim place 15 and one in the heap",
		realWheel + "moves turn=AC turn=AC":                             "A♣ cannot come, as both have been seen: one in the heap and one on its Spoke",
		realWheel + "moves turn":                                        "say what this move showed, as in turn=AC",
		realWheel + "moves turn=--":                                     "turn takes a card from the pack; say which",
		realWheel + "moves turn=2H3H":                                   "a move shows only one card",
		realWheel + "moves turn=2H 2@hub=4D":                            "2@hub shows no new card",
		realWheel + "start AS KD JD\nstart AC":                          "on the Hub, J♦ cannot follow K♦",
		realWheel + "start AS\nstart 9H\nstart 9H":                      "two packs hold only two 9♥, but there is one at rim place 15, one in the heap, one on its Spoke",
		strings.Replace(realWheel, "KS", "--", 1):                       "rim place 2 is empty",
		realWheel + "deal 4":                                            "real cards have no deal number",
		realGaps + "moves redeal":                                       "as in redeal=--2C…",
		realGaps + "moves redeal=--4C3H":                                "fills the 15 places outside the runs, gaps included, not 3",
		realGaps + "moves redeal=--2S3H--2C4D3S--2H3C4S--3D2D4H":        "2♠ is in the run of row 1",
		realGaps + "moves redeal=4C--3H--2C4D3S--2H3C4S--3D2D4H":        "leaves a gap at row 1, column 2, so 4♣ cannot be there",
		realGaps + "moves redeal=----3H--2C4D3S--2H3C4S--3D2D4H":        "there is none at row 1, column 3",
		realGaps + "moves redeal=--KC3H--2C4D3S--2H3C4S--3D2D4H":        "K♣ is not in this game",
		realGaps + "redeals-left 3":                                     "must be from 0 to 2, not 3",
		"patience 1\ngame cartwheel\nrules book\ndeal 1\nmoves turn=KC": "only a game with real cards is told its cards",
	} {
		if _, err := games.ReadRecord(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %s", text, err, want)
		}
	}
}

func TestACardIsCorrectedUnlessThatBreaksAMove(t *testing.T) {
	const redealt = realGaps + "moves redeal=--4C3H--2C4D3S--2H3C4S--3D2D4H 3S\n"
	for _, c := range []struct{ record, wrong, right, want string }{
		{realWheel + "moves turn=7D turn=2S 5@spoke", "7D", "8D", "moves turn=8D turn=2S 5@spoke\n"},
		{realWheel + "moves turn=7D turn=2S 5@spoke", "6S", "6D", "start QH KS 6D JS"},
		{realWheel + "moves turn=2D heap@spoke", "2D", "3D", "that would break move 2 (2♦ from the heap to its Spoke): the Spoke of diamonds takes 2♦ next, not 3♦"},
		{realWheel + "moves turn=7D turn=9H", "7D", "9H", "that would break move 2 (turn a card from the pack to the heap): 9♥ cannot come"},
		{realWheel + "moves turn=2D\nundone heap@spoke turn=4S", "2D", "3D", "moves turn=3D\ndropped 0 turn=2D heap@spoke turn=4S\n"},
		{redealt, "4C", "4H", "redeal=--4H3H--2C4D3S--2H3C4S--3D2D4C 3S"},
		{redealt, "4C", "2S", "2♠ is in the run of row 1"},
		{realGaps + "moves 3S", "4H", "3H", "start 2S -- 3H 2H\nstart 4S -- 2D 2C\nstart 3S -- 3D 4H"},
		{realGaps + "moves 3S", "2S", "2H", "that would break move 1 (3♠ from row 3, column 1 to row 1, column 2)"},
	} {
		real, err := games.ReadRecord(strings.NewReader(c.record))
		before, entries := must(real, err).Record().String(), real.Entries()
		slices.Reverse(entries)
		wrong := entries[slices.IndexFunc(entries, func(e record.Entry) bool { return e.Card.String() == c.wrong })]
		err = real.Correct(wrong, must(card.Parse(c.right)))
		got := real.Record().String()
		if err != nil && got == before {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s as %s gives\n%s\nwant %s", c.wrong, c.right, got, c.want)
		}
	}
}

func TestPySolNumbers(t *testing.T) {
	// The first rows, as PySolFC 3.6.1 deals them.
	for _, c := range []struct{ rules, number, row string }{
		{"montana", "1", "JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S --"},
		{"montana", "31999", "JD JH -- QH KH 6S 6D JC -- TH -- 8H 9D"},
		{"montana", "32000", "7S 4D JS 8D 6D 3H 3D TH JC 3C 2C 5S 9D"},
		{"montana", "4294967295", "8H JC 5H 2S 4S 5S 6H -- KC KH 8D 9C 4D"},
		{"montana", "12345678901234567890", "-- 9D 7H 3D 4S JC 9S 6C 8C 3C 7S -- KD"},
		{"montana", "100000000000000000000", "-- 2H 4H 9H QH 8H JH KH TD 9C QC 7H 4S"},
		{"montana", "ms100000", "5C QS 8C -- 7D TD KC 3S 6S 7S TH 7C 4S"},
		{"montana", "ms6000000000", "2D 3D 4D KH TD QH 5C 6D 2C -- JS 3H 7C"},
		{"blue-moon", "1", "AD JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S --"},
		{"blue-moon", "32000", "AC 7S 4D JS 8D 6D 3H 3D TH JC 3C 2C 5S 9D"},
		{"red-moon", "1", "AC -- JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S"},
		{"red-moon", "32000", "AC -- 7S 4D JS 8D 6D 3H 3D TH JC 3C 2C 5S"},
	} {
		setup := open(game.Setup{Game: "gaps", Rules: c.rules, PySol: c.number}).Setup()
		if got := game.WithShown("", setup.Layout[0]); got != "="+strings.ReplaceAll(c.row, " ", "") || !setup.Real {
			t.Errorf("%s %s begins %s, not %s", c.rules, c.number, got, c.row)
		}
	}
	for _, number := range []string{"0", "-5000", "100000000000000000001", "ms8589934592", "ms", "1e3", "1-5"} {
		if _, err := games.Open(record.Record{Setup: game.Setup{Game: "gaps", PySol: number}}); err == nil || !strings.Contains(err.Error(), "run from 1 to") {
			t.Errorf("%s gives %v", number, err)
		}
	}
}

// BenchmarkHint asks for a hint in one position, of a numbered game and of the same game told card by card.
func BenchmarkHint(b *testing.B) {
	for _, name := range games.Names() {
		setup := game.Setup{Game: name, Deal: 3}
		start := open(setup)
		moves, _, err := must(start.Game().NewPlayer("book")).PlayOut(b.Context(), start.Position())
		numbered := open(setup, must(moves, err)[:len(moves)*2/3]...)
		for _, t := range []*record.Table{numbered, retold(b, numbered, 0, nil)} {
			b.Run(fmt.Sprintf("%s/real=%t", name, t.Setup().Real), func(b *testing.B) {
				for b.Loop() {
					must(analysis.HintFromSimplestWin(b.Context(), t.Game().NewCoach(), t.Clone()))
				}
			})
		}
	}
}
