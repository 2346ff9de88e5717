package play_test

import (
	"strings"
	"testing"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/search"
)

func TestAWinAfterAReviewOfTheSameDealIsAidedEverywhere(t *testing.T) {
	const link = "1.gaps.one-deal.3.r5"
	p := opening(t, link, "")
	win := p.Table.Game().NewSolver().Solve(t.Context(), p.Table.Position(), search.Limits{}).Moves
	p.moves(win[0])
	p.send(protocol.Review)
	p.do(protocol.Command{Do: protocol.Link, Text: link})
	p.moves(strings.Join(win, " "))
	said, shared := p.Scene().Prompt.Text, p.Sharing().Text
	if p.Table.Aided() || !strings.Contains(said, "with help") || !strings.Contains(shared, ", aided") {
		t.Errorf("it says %q, and shares %q", said, shared)
	}
	if !must(history.List(p.History, history.Filter{}))[0].Aided || p.statistics().Aided.Won != 1 {
		t.Errorf("the statistics are %+v", p.statistics())
	}

	p.send(protocol.CountFrom)
	afresh := p.statistics().Played
	p.do(protocol.Command{Do: protocol.CountFrom, Name: protocol.AllGames})
	if afresh != 0 || p.statistics().Played != 1 {
		t.Errorf("%d were counted afresh, and then %d", afresh, p.statistics().Played)
	}
}

func TestAnImportedClaimIsSearchedBeforeTheTableRepeatsIt(t *testing.T) {
	const text = "patience 2\ngame cartwheel\nrules book\ndeal 2\nverdict unwinnable\nmoves turn\n"
	p := opening(t, gaps, "")
	must(p.History.Import(strings.NewReader(text)))
	p.do(protocol.Command{Do: protocol.Open, Text: text, Sure: true, Setup: p.Table.Setup()})
	if p.In(protocol.Visiting) {
		t.Fatal("a record with no id is only visited after its import")
	}
	p.playOut()
	if said := p.Scene().Prompt.Text; strings.Contains(said, "never") || p.statistics().Impossible != 0 || p.statistics().Lost != 1 {
		t.Errorf("it says %q, and counts %+v", said, p.statistics().Score)
	}
}

func TestReviewingAPastGameLeavesTheGameInHand(t *testing.T) {
	p := opening(t, "1.gaps.book.3.r5", "")
	p.moves(p.Table.Position().Legal()[0])
	past := p.Table.Metadata().ID
	p.do(protocol.Command{Do: protocol.Link, Text: gaps})
	p.moves("7H")
	p.do(protocol.Command{Do: protocol.Reopen, ID: past, Name: protocol.ToReview})
	if !must(p.History.Load(past)).Aided() || p.History.InHand("gaps").LastMove() != "7H" {
		t.Errorf("in hand is\n%s", p.History.InHand("gaps").Record())
	}
}

func TestReviewingAnEarlierTryDoesNotSpoilAWin(t *testing.T) {
	p := opening(t, won, "2H@1")
	earlier := p.Scene().ID
	p.do(protocol.Command{Do: protocol.Link, Text: won})
	p.moves(winning)
	p.do(protocol.Command{Do: protocol.Reopen, ID: earlier, Name: protocol.ToReview})
	if got := p.statistics(); got.Unaided.Won != 1 {
		t.Errorf("the win counts as %+v", got)
	}
}
