package play_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
)

func TestAPuzzleOfRealCardsRefusesAMoveThatNeedsMore(t *testing.T) {
	p := newPlayer(t)
	p.do(protocol.Command{Do: protocol.Open, Setup: game.Setup{Game: "gaps"}, Text: string(must(os.ReadFile("testdata/real-mistake.txt")))})
	p.send(protocol.Review)
	p.take(p.Scene().Prompt, "As a puzzle")
	if _, err := p.Do(protocol.Command{Do: protocol.Play, Move: "redeal", Sure: true}); err == nil || err.Error() != "a puzzle is won without a redeal" {
		t.Errorf("a redeal gave %v", err)
	}

	p = entering(t, game.Setup{Game: "cartwheel"}, "QH KS 6S JS 2C 5C 9C QC 5H 7H 4C TD 6C TH 9H 3C TS 8H")
	p.moves("turn=9H")
	p.do(protocol.Command{Do: protocol.Puzzle, Name: protocol.OwnMistake, At: 1})
	if _, err := p.Do(protocol.Command{Do: protocol.Play, Move: "turn"}); err == nil || !strings.HasPrefix(err.Error(), "a puzzle is won without") {
		t.Errorf("a turn gave %v", err)
	}
}

func TestAGameLeftWithNothingToDecideIsWon(t *testing.T) {
	p := opening(t, won, strings.TrimSuffix(winning, "6H 6D 6C"))
	p.says("Nothing is left to decide")
	p.do(protocol.Command{Do: protocol.Link, Text: "1.gaps.book.8.r6"})
	if got := p.statistics(); got.Unaided.Won != 1 || got.Abandoned != 0 {
		t.Errorf("it counts as %+v", got.Score)
	}
}

func TestShareDoesNotClaimAFriendsWin(t *testing.T) {
	p := opening(t, opening(t, won, winning).Table.GameLink(), "")
	if text := p.Sharing().Text; strings.Contains(text, "Won") {
		t.Error(text)
	}
}

func TestAPuzzleThatIsPlayedAgainIsNoFirstTry(t *testing.T) {
	p := newPlayer(t)
	solve := func(want string) {
		t.Helper()
		p.moves(strings.Join(p.solution(), " "))
		if p.says("Solved").Text != want {
			t.Errorf("it says %q, want %q", p.Scene().Prompt.Text, want)
		}
	}
	p.puzzle("gaps", "1")
	solve("At the first try.")
	p.send(protocol.Restart)
	solve("At another try.")
	p.puzzle("gaps", "2")
	p.puzzle("gaps", "1")
	p.send(protocol.Restart)
	solve("At another try.")
}

func TestOneSlipCountsOnce(t *testing.T) {
	p := newPlayer(t)
	p.puzzle("cartwheel", "2")
	p.moves("heap@hub")
	p.send(protocol.Undo)
	p.send(protocol.Redo)
	p.send(protocol.Undo)
	p.moves("heap@hub")
	if p.Table.Puzzle().Misses != 1 {
		t.Errorf("it counts as %d slips", p.Table.Puzzle().Misses)
	}
}

func TestNextKeepsTheLevelThatWasChosen(t *testing.T) {
	p := newPlayer(t)
	p.do(protocol.Command{Do: protocol.Puzzle, Setup: game.Setup{Game: "gaps"}, Name: protocol.NextPuzzle, At: 4})
	first := p.Table.Puzzle().Number
	p.take(p.Scene().Prompt, "Next puzzle")
	p.send(protocol.Again)
	if got := p.Table.Puzzle(); got.Level != 4 || got.Number == first {
		t.Errorf("after puzzle %d came %+v", first, got)
	}
}

func TestARealGameThatIsResumedOffersAnother(t *testing.T) {
	p := entering(t, game.Setup{Game: "gaps", Rules: "montana", Ranks: 4}, "2S -- 4H 2H/4S -- 2D 2C/3S -- 3D 3H/4C 3C 4D --")
	later := sitAt(t, p.History)
	later.take(*later.Take(p.History.InHand("gaps")).Say, "Enter another game")
	later.isAskedFor("r1c1")
}

func TestARememberedLedgerShowsAsOn(t *testing.T) {
	p := sitAt(t, opening(t, wheel, "2@hub").History)
	p.Preferences.Ledger = true
	p.send(protocol.Resume)
	if !p.Scene().Aids.Ledger || p.Scene().Aided {
		t.Fatalf("the aids are %+v", p.Scene().Aids)
	}
	p.toggle("ledger")
	if p.Preferences.Ledger || p.Scene().Aided {
		t.Errorf("switching it off gave %+v", p.Preferences)
	}
}

func TestARealCartwheelIsTakenBackToBeforeTheSecondCopy(t *testing.T) {
	p := entering(t, game.Setup{Game: "cartwheel"}, "KH QH JH TS 9S 8S 7S 6S 5S 4S 3S 2S AS KH 9H 3C TD 8H")
	p.toggle("lamp")
	p.moves("turn=2C turn=3D turn=4D turn=5D turn=6D turn=7D turn=8D turn=9D turn=JD turn=QD turn=KD turn=4C turn=5C turn=6C turn=7C")
	for place := 1; place <= 14; place++ {
		p.moves(strconv.Itoa(place) + "@hub")
	}
	if said := p.take(p.Scene().Prompt, "Take me back").Say; p.Table.MoveCount() != 28 || !strings.Contains(said.Text, "K♥") {
		t.Errorf("it went back to move %d, and said %q", p.Table.MoveCount(), said)
	}
}
