package play_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

func (p *player) puzzle(name, which string) {
	p.Helper()
	p.do(protocol.Command{Do: protocol.Puzzle, Setup: game.Setup{Game: name}, Name: which})
}

func (p *player) solution() []string {
	return must(p.Table.Game().Puzzles().Get(p.Table.Puzzle().Number)).Solution
}

func (p *player) browse(q protocol.Query) *protocol.Listing {
	p.Helper()
	return p.do(protocol.Command{Do: protocol.Browse, Query: &q, Date: "2026-03-10"}).Listing
}

func (p *player) says(title string) protocol.Speech {
	p.Helper()
	rest := p.Scene().Prompt
	if rest.Title != title {
		p.Fatalf("at move %d it says %q, not %q", p.Table.MoveCount(), rest, title)
	}
	return rest
}

// Every move on the way through a puzzle is tried, and the table must agree with a search of its own.
func TestAPuzzleTellsOfEveryLosingMoveAndOfNoOther(t *testing.T) {
	for _, g := range games.All() {
		for _, number := range []int{1, g.Puzzles().Course() + 3} {
			p, misses := newPlayer(t), 0
			p.Preferences.Lamp = true
			p.puzzle(g.About().Name, strconv.Itoa(number))
			if _, err := p.Do(protocol.Command{Do: protocol.Undo}); err == nil {
				t.Error("undo went behind the start")
			}
			for _, next := range p.solution() {
				for _, move := range p.Table.Position().Legal() {
					after := must(p.Table.Position().Play(move)).After
					if after.Outcome() == game.Won {
						continue
					}
					must(p.Do(protocol.Command{Do: protocol.Play, Move: move})) // no search may be needed
					if g.NewCoach().Probe(t.Context(), after, 1e6).Verdict == search.Unwinnable {
						misses++
						must(p.Do(p.says("The win has gone").Actions[0].Command))
					} else if rest := p.says(""); strings.HasPrefix(rest.Text, "The win is still there") {
						must(p.Do(protocol.Command{Do: protocol.Undo}))
					} else {
						t.Fatalf("%s is met with %q", move, rest)
					}
				}
				must(p.Do(protocol.Command{Do: protocol.Play, Move: next}))
			}
			if text := p.says("Solved").Text; misses == 0 || text != "After "+words.Count(misses, "slip")+"." {
				t.Errorf("after %d misses it says %q", misses, text)
			}
			p.hasHelp()
		}
	}
}

func TestAPuzzleCanBeFinishedOnlyAfterItsLastDecision(t *testing.T) {
	for _, g := range games.All() {
		for number := 1; number <= g.Puzzles().Course()+2; number++ {
			p := newPlayer(t)
			p.puzzle(g.About().Name, strconv.Itoa(number))
			if _, err := p.Do(protocol.Command{Do: protocol.Finish}); err == nil {
				t.Fatalf("%s puzzle %d was finished at its start", g.About().Name, number)
			}
			for _, move := range p.solution() {
				p.moves(move)
				if rest := p.Scene().Prompt; slices.ContainsFunc(rest.Actions, func(a protocol.Action) bool { return a.Label == "Finish" }) {
					p.take(rest, "Finish")
					break
				} else if rest.Title == "Solved" {
					t.Fatalf("%s puzzle %d never offered to finish", g.About().Name, number)
				}
			}
			if text := p.says("Solved").Text; text != "At the first try." {
				t.Error(text)
			}
		}
	}
}

func TestAPuzzleResumesAndPutsNoGameAside(t *testing.T) {
	p := opening(t, "1.gaps.book.1", "7H")
	p.puzzle("", "")
	p.moves(p.solution()[0])
	link := p.Sharing().Link

	again := sitAt(t, p.History)
	again.do(protocol.Command{Do: protocol.Link, Text: link})
	if again.Scene().ID != p.Scene().ID || link != "2.gaps.puzzle.1" {
		t.Errorf("%s opened as\n%s", link, again.Table.Record())
	}
	again.moves(strings.Join(p.solution()[1:], " "))
	again.take(again.says("Solved"), "Next puzzle")
	again.take(again.says("Course, 2 of "+strconv.Itoa(p.Table.Game().Puzzles().Course())), "My game")
	stats := must(p.History.Statistics())
	if again.Table.LastMove() != "7H" || len(stats) != 1 || stats[0].Played != 1 || stats[0].Playing != 1 {
		t.Errorf("the statistics are %+v, and in hand is\n%s", stats, again.Table.Record())
	}
	if text := p.browse(protocol.Query{}).Text; !strings.HasPrefix(text, "You have solved 1 of") {
		t.Error(text)
	}
	for _, wrong := range []string{"0", "999999", "seven"} {
		if _, err := p.Do(protocol.Command{Do: protocol.Puzzle, Name: wrong}); err == nil || !strings.Contains(err.Error(), "from 1 to") {
			t.Errorf("puzzle %s gave %v", wrong, err)
		}
	}
}

func TestAReviewedMistakeWaitsUntilItIsPutRight(t *testing.T) {
	var p *player
	for deal := 1; p == nil || !p.Scene().Track.Blunder; deal++ {
		p = opening(t, "1.gaps.one-deal."+strconv.Itoa(deal)+".r7", "")
		p.playOut()
		p.send(protocol.Review)
	}
	losing := p.Table.Moves()[p.Scene().Track.Step]
	p.send(protocol.Review)
	if got := p.History.InHand("").Record(); got.Puzzle.Is() || len(p.stored()) != 2 {
		t.Fatalf("%d records are stored, and in hand is\n%s", len(p.stored()), got)
	}
	p.take(p.says("Review"), "As a puzzle")
	link := p.Sharing().Link

	later := sitAt(t, p.History)
	later.puzzle("gaps", protocol.OwnMistake)
	friend := opening(t, link, "")
	later.says("Your mistake")
	friend.says("A shared mistake")
	for p, noOther := range map[*player]string{later: "put right every", friend: "no review has found"} {
		p.moves(losing)
		p.take(p.says("The win has gone"), "Try again")
		for _, move := range analysis.LightLamp(t.Context(), p.Table.Game().NewCoach(), p.Table.Clone()).Solution {
			p.moves(move)
			if p.Scene().Prompt.Title != "" {
				break
			}
		}
		p.says("Solved")
		p.hasHelp()
		if _, err := p.Do(protocol.Command{Do: protocol.Puzzle, Name: protocol.OwnMistake}); err == nil || !strings.Contains(err.Error(), noOther) {
			t.Errorf("asking for another gave %v", err)
		}
	}
}

func TestTheDailyDealResumesAndIsSharedWithoutItsMoves(t *testing.T) {
	p := opening(t, "1.gaps.book.1", "")
	calendar := protocol.Query{Tab: protocol.CalendarTab}
	days := p.browse(calendar).Month.Days
	if days[8].State != history.DayUnplayed || days[9].State != history.DayWaiting || days[10].Command != nil {
		t.Fatalf("the days are %+v", days)
	}
	p.do(*days[8].Command)
	p.moves(p.Table.Position().Legal()[0])
	id := p.Scene().ID
	p.do(protocol.Command{Do: protocol.Link, Text: "1.gaps.book.2"})
	p.do(*days[8].Command)
	if p.Scene().ID != id || p.browse(calendar).Month.Days[8].State != history.DayBegun {
		t.Fatalf("the second time gave\n%s", p.Table.Record())
	}
	p.moves(strings.Join(analysis.LightLamp(t.Context(), p.Table.Game().NewCoach(), p.Table.Clone()).Solution, " "))
	p.playOut()
	shared := p.take(p.Scene().Prompt, "Share").Share
	friend := opening(t, shared.Link, "")
	if !strings.Contains(shared.Text, "daily deal of 2026-03-09") || !strings.Contains(shared.Text, "Won in") ||
		friend.Table.Setup().Identity() != p.Table.Setup().Identity() || friend.Table.Record().Moved() || friend.Table.Metadata().Daily != "2026-03-09" {
		t.Errorf("%+v opens\n%s", shared, friend.Table.Record())
	}
	if got := p.browse(calendar); got.Text != "March: 1 won, 0 lost, 0 missed." || got.Month.Blanks != 6 {
		t.Errorf("got %+v", got)
	}
}

func TestEveryPastGameCanBeFoundAndReplayed(t *testing.T) {
	p := opening(t, "1.gaps.montana.1", "7H 4C")
	p.send(protocol.Restart)
	for deal := range 25 {
		p.do(protocol.Command{Do: protocol.Link, Text: "1.cartwheel.book." + strconv.Itoa(deal+1)})
		must(p.Do(protocol.Command{Do: protocol.Play, Move: "turn"}))
	}
	first := p.browse(protocol.Query{Tab: protocol.GamesTab})
	second := p.take(protocol.Speech{Actions: first.Actions}, "Earlier").Listing
	if len(first.Items) != 20 || !strings.Contains(first.Items[0].Title, "deal 25") || second.Text != "21 to 26 of 26 games, the newest first." {
		t.Fatalf("got %+v, then %+v", first, second)
	}
	rules := first.Choosers[slices.IndexFunc(first.Choosers, func(c protocol.Chooser) bool { return c.Label == "Rules" })]
	found := p.take(protocol.Speech{Actions: rules.Options}, "montana").Listing.Items
	p.take(protocol.Speech{Actions: found[0].Actions}, "Replay")
	if track := p.Scene().Track; len(found) != 1 || track.Step != 0 || track.Length != 2 {
		t.Errorf("found %+v, and the timeline is %+v", found, track)
	}
	p.hasHelp()
	p.take(protocol.Speech{Actions: first.Items[0].Actions}, "Replay") // an unfinished Cartwheel, whose buried cards it shows
	p.hasHelp("review")
}

// slip follows a numbered puzzle's solution as far as a move that loses, and makes that.
func (p *player) slip() (moves int) {
	for i, next := range p.solution() {
		for _, move := range p.Table.Position().Legal() {
			p.moves(move)
			if p.Scene().Prompt.Title == "The win has gone" {
				return i + 1
			}
			p.send(protocol.Undo)
		}
		p.moves(next)
	}
	p.Fatal("no move loses")
	return 0
}

func TestAPuzzleCountsFromItsOwnStart(t *testing.T) {
	for _, name := range games.Names() {
		p := newPlayer(t)
		p.puzzle(name, "1")
		moves := p.slip()
		number := strconv.Itoa(moves)
		if p.Scene().Moves != moves {
			t.Errorf("%s: %d moves are counted as %d", name, moves, p.Scene().Moves)
		}
		p.send(protocol.Review)
		if text := p.says("Review").Text; !strings.Contains(text, "until move "+number+". That move was the mistake") || strings.Contains(text, "face-down") ||
			p.Scene().Track.Heading != "Move "+number+" loses:" {
			t.Errorf("%s: move %d is reviewed as %q, under %q", name, moves, text, p.Scene().Track.Heading)
		}
		if text := p.send(protocol.TakeBack).Say.Text; !strings.Contains(text, "before move "+number+",") {
			t.Errorf("%s: move %d is taken back with %q", name, moves, text)
		}
	}
}

func TestASecondCopyLosesForWhatTheHubHasAlready(t *testing.T) {
	p := newPlayer(t)
	p.puzzle("cartwheel", "1")
	if text := p.send(protocol.Choices).Say.Text; !strings.Contains(text, "to the Hub. The other K♥ is already on the Hub") {
		t.Error(text)
	}
}

func TestASlipMarksNoCardButItsOwn(t *testing.T) {
	p := newPlayer(t)
	p.puzzle("cartwheel", "2")
	p.moves("heap@hub")
	if marked := p.says("The win has gone").Marks[protocol.Blunder]; !slices.Equal(marked, []string{"hub"}) {
		t.Errorf("it marks %v", marked)
	}
}

func TestASlipMarksWhatItsCardShouldHaveWaitedFor(t *testing.T) {
	p := newPlayer(t)
	p.puzzle("gaps", "1")
	p.moves("QH")
	if marked := p.says("The win has gone").Marks[protocol.Awaited]; !slices.Contains(marked, "r1c10") {
		t.Errorf("it marks %v, and not the king of hearts", marked)
	}
}

func TestAHintAfterASlipOffersAnotherTryAndIsNotHelp(t *testing.T) {
	p := newPlayer(t)
	p.puzzle("gaps", "1")
	p.moves("QH")
	for _, help := range []protocol.Verb{protocol.Hint, protocol.Choices, protocol.Key, protocol.PlayOn, protocol.Solve} {
		if said := p.send(help).Say; said.Title != "The win has gone" || said.Actions[0].Label != "Try again" {
			t.Errorf("%s says %q", help, said)
		}
	}
	p.hasHelp()
}

// The losing move was open a move earlier too, but that was before the puzzle began.
func TestAMistakesFirstHintIsOfItsDecision(t *testing.T) {
	p := opening(t, lost, losing)
	p.send(protocol.Review)
	p.take(p.says("Review, 2 of 2"), "As a puzzle")
	if said := p.send(protocol.Hint).Say; !strings.Contains(said.Text, "There is a decision here") {
		t.Error(said)
	}
}

func TestTheOnlyMistakeLeftHasNoNext(t *testing.T) {
	p := opening(t, lost, losing)
	p.send(protocol.Review)
	p.take(p.says("Review, 2 of 2"), "As a puzzle")
	reply, err := p.Do(p.says("Your mistake").Actions[0].Command)
	if err == nil || !strings.Contains(reply.Say.Text, "only mistake") {
		t.Errorf("asking for the next gave %+v", reply)
	}
}

func TestASlipSaysWhereAHeapCardGoesByWayOfTheRim(t *testing.T) {
	p := newPlayer(t)
	p.puzzle("cartwheel", "2")
	p.moves("heap@hub")
	if text := p.says("The win has gone").Text; !strings.Contains(text, "this 5♥ goes to its Spoke, not to the Hub") {
		t.Error(text)
	}
}

type unreadable struct{ play.History }

func (unreadable) Each(func(record.Record)) error { return errors.New("the disk is gone") }

func TestProgressThatCannotBeReadIsNotCalledNone(t *testing.T) {
	p := sitAt(t, unreadable{newPlayer(t).History})
	p.puzzle("gaps", protocol.NextPuzzle)
	if text := p.browse(protocol.Query{}).Text; text != "Your progress cannot be read: the disk is gone." {
		t.Errorf("the list says %q", text)
	}
	if _, err := p.Do(protocol.Command{Do: protocol.Puzzle, Name: protocol.OwnMistake}); err == nil || err.Error() != "the disk is gone" {
		t.Errorf("asking for a mistake gave %v", err)
	}
}
