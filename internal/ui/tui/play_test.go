package tui

import (
	"image"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"pgregory.net/rapid"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
)

// choose answers a question about a move, if there is one, with the key that the screen offers.
func (p *player) choose(move game.Move) {
	if !p.asking() {
		return
	}
	i := slices.IndexFunc(p.speech().Actions, func(a protocol.Action) bool { return a.Command.Move == move.Move })
	p.keys(p.buttonsOf(p.speech())[i].key)
}

func (p *player) offer(spelling string) game.Move {
	p.Helper()
	i := slices.IndexFunc(p.view.Moves, func(m game.Move) bool { return m.Move == spelling })
	if i < 0 {
		p.Fatalf("%s is not offered:\n%s", spelling, p.screen())
	}
	return p.view.Moves[i]
}

var waysToMove = map[string]func(*player, game.Move){
	"tab and enter": func(p *player, move game.Move) {
		for range len(p.view.Moves) {
			if p.cursor != move.From {
				p.keys("tab")
			}
		}
		p.keys("enter")
		p.choose(move)
	},
	"quick keys": func(p *player, move game.Move) {
		key := p.digits[move.From] + p.digits[move.To]
		if move.Move != "turn" {
			p.keys(key[:1])
			p.choose(move)
		} else {
			p.keys("t")
		}
	},
	"clicks": func(p *player, move game.Move) {
		p.click(p.at(move.From))
		if p.asking() {
			p.click(p.at(move.To))
		}
	},
	"drags": func(p *player, move game.Move) { p.drag(p.at(move.From), p.at(move.To)) },
}

func TestWinEachGame(t *testing.T) {
	for game, ranks := range map[string]int{"gaps": 6, "cartwheel": 0} {
		dealt, moves := winnable(t, game, ranks)
		for way, move := range waysToMove {
			t.Run(game+" by "+way, func(t *testing.T) {
				p := sit(t, dealt.Clone())
				for _, spelling := range moves {
					move(p, p.offer(spelling))
				}
				p.hasPlayed(moves...)
				p.wait(20)
				p.sees("Y O U W I N", "You have won", "unaided")
				p.keys("s")
				p.sees("Won 1 1 0")
			})
		}
	}
}

func TestAGapKeepsItsDigitAlongAChain(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.keys("1 1")
	p.hasPlayed("7H", "6H")
	p.keys("u 1")
	p.hasPlayed("7H", "6H")
}

func fitsBoth(view game.View) (game.Move, bool) {
	for i := 1; i < len(view.Moves); i++ {
		if view.Moves[i].From == view.Moves[i-1].From {
			return view.Moves[i], true
		}
	}
	return game.Move{}, false
}

func TestACardThatFitsTwiceIsNeverSentByGuess(t *testing.T) {
	p := sit(t, playUntil(t, wheelDeal(t), func(view game.View) bool { _, found := fitsBoth(view); return found }))
	before := p.saved().Moves
	toSpoke, _ := fitsBoth(p.view)
	p.keys(strings.Repeat(p.digits[toSpoke.From]+" ", 2) + "enter enter")
	p.sees("Where should", "h to the Hub", "s to the Spoke of")
	p.keys("esc")
	p.doubleClick(p.at(toSpoke.From))
	p.hasPlayed(before...)
	p.clickText("the Spoke of")
	p.hasPlayed(append(before, toSpoke.Move)...)
}

func TestADoubleClickPlaysOneCard(t *testing.T) {
	p := sit(t, gapsDeal(t))
	first := p.view.Moves[0]
	p.doubleClick(p.at(first.From))
	p.hasPlayed(first.Move)

	p = sit(t, wheelDeal(t))
	p.doubleClick(p.at(packID))
	p.hasPlayed("turn") // a second would bury the first unseen
}

func TestADragThatGoesNowherePlaysNothing(t *testing.T) {
	p := sit(t, gapsDeal(t))
	moves := p.view.Moves
	p.drag(p.at(moves[0].From), image.Pt(40, 0))
	p.drag(p.at(moves[0].From), p.at(moves[1].To))
	p.hasPlayed()
	p.sees("The gap after 3♣ takes 4♣.")
	if p.looks()[moves[1].From].mark != markInWay {
		t.Error("the card that the gap takes is not pointed at")
	}
}

func TestPointingShowsNeighboursAndTheGapThatOpens(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.hover(p.at("r2c8"))
	p.sees("Moving 4♣ opens a gap for 4♦.")
	for id, want := range map[string]mark{"r1c9": markLower, "r4c3": markHigher, "r1c10": markTarget} {
		if got := p.looks()[id].mark; got != want {
			t.Errorf("%s is marked %q, want %q", id, got, want)
		}
	}
}

func TestAnEarlyRedealAsksAndRedoGivesTheSameCards(t *testing.T) {
	p := sit(t, tableOf(t, "gaps", "montana", 13, 1))
	p.keys("r r enter n")
	p.hasPlayed()
	p.keys("r y")
	p.hasPlayed("redeal")
	redealt := p.view.Places
	p.keys("u u")
	p.sees("count as aided")
	p.hasPlayed("redeal")
	p.keys("y")
	p.sees("counts as aided")
	p.keys("y")
	if !slices.Equal(p.view.Places, redealt) {
		t.Error("redo dealt other cards")
	}
}

func TestNoMovesLeftIsSaidOnlyWhenTrue(t *testing.T) {
	p := sit(t, playUntil(t, tableOf(t, "gaps", "aisleriot", 13, 1), func(view game.View) bool { return view.Stuck }))
	p.sees("No card can move", "r redeal")
	p.seesNo("No moves left")
	p = sit(t, playUntil(t, p.session.Table, func(view game.View) bool { return view.Outcome == game.Lost }))
	p.keys("enter")
	p.sees("No moves left", "u undo", "v review", "n new game")
}

func TestRestartCanBeUndone(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.keys("1 1 R R")
	p.hasPlayed()
	p.keys("u")
	p.hasPlayed("7H", "6H")
}

func TestQuietModeHidesTheFigures(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.sees("0 moves 0:00", "In runs 0/48")
	p.keys("z")
	p.seesNo("0:00")
	p.seesNo("In runs")
}

func TestPaste(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.send(tea.PasteMsg{Content: "2C 3C 4C --\r2H 3H 4H --\r2S 3S 4S --\r2D 3D -- 3D\r"})
	p.sees("4D is missing")
	for text, want := range map[string]string{
		"2C 3C 4C --\r2H 3H 4H --\r2S 3S 4S --\r2D 3D -- 4D\r":    "real cards",
		"patience 1\rgame gaps\rrules montana\rdeal 9\r":          "deal 9 · Montana",
		"https://example.com/#" + wheelDeal(t, "turn").GameLink(): "The Cartwheel shared deal 1",
	} {
		p.keys("esc")
		p.run(p.show(p.session.Take(gapsDeal(t))))
		p.send(tea.PasteMsg{Content: text})
		p.keys("y")
		p.sees(want)
	}
}

// Whatever is pressed or clicked, the cards in view are those of the saved game.
func TestWhatIsShownIsSaved(t *testing.T) {
	keys := strings.Fields("1 2 3 4 enter space tab shift+tab up down left right esc backspace end r t u y R n g o ? a z s c")
	rapid.Check(t, func(r *rapid.T) {
		p := sit(t, tableOf(t, "gaps", "montana", 5, rapid.Uint32Min(1).Draw(r, "deal")))
		p.slow = true // no search is run, since one could take seconds
		point := rapid.Custom(func(r *rapid.T) image.Point {
			return image.Pt(rapid.IntRange(-1, 80).Draw(r, "x"), rapid.IntRange(-1, 24).Draw(r, "y"))
		})
		for range 8 {
			if rapid.Bool().Draw(r, "key") {
				p.keys(rapid.SampledFrom(keys).Draw(r, "which"))
			} else {
				p.drag(point.Draw(r, "from"), point.Draw(r, "to"))
			}
		}
		saved := p.store.InHand("").Position().View(game.Aids{})
		gameOnShow := p.scene.Track == nil && !p.session.In(protocol.Learning) // a lesson has cards of its own
		if gameOnShow && !slices.Equal(saved.Places, p.view.Places) {
			r.Fatalf("the screen is not the saved game:\n%s", p.screen())
		}
	})
}
