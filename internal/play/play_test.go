package play_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/ui/local"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// player gives commands as a face would, and waits for every search.
type player struct {
	*testing.T
	*play.Session
	notices []protocol.Notice
}

func newPlayer(t *testing.T) *player { return sitAt(t, must(local.OpenHistory(t.TempDir()))) }

func sitAt(t *testing.T, history play.History) *player {
	return &player{T: t, Session: &play.Session{History: history, Preferences: protocol.Preferences{Taught: play.AllTaught()}}}
}

// opening begins with a link, and then plays the moves.
func opening(t *testing.T, link, moves string) *player {
	p := newPlayer(t)
	p.do(protocol.Command{Do: protocol.Link, Text: link})
	p.moves(moves)
	return p
}

func (p *player) do(c protocol.Command) protocol.Reply {
	p.Helper()
	reply, err := p.Do(c)
	if err != nil {
		p.Fatalf("%s %s: %v", c.Do, c.Move, err)
	}
	if reply.Think != nil {
		answer := p.do(must(p.Think(*reply.Think)(p.Context())))
		if reply.Say != nil || answer.Say != nil {
			reply = answer
		}
	}
	if wanted := p.Scene().Think; wanted != nil {
		must(p.Do(must(p.Think(*wanted)(p.Context()))))
	}
	p.notices = append(p.notices, p.Save()...)
	return reply
}

func (p *player) send(name protocol.Verb) protocol.Reply {
	p.Helper()
	return p.do(protocol.Command{Do: name})
}
func (p *player) toggle(aid string) {
	p.Helper()
	p.do(protocol.Command{Do: protocol.Toggle, Name: aid})
}

func (p *player) moves(moves string) (last protocol.Reply) {
	p.Helper()
	for move := range strings.FieldsSeq(moves) {
		last = p.do(protocol.Command{Do: protocol.Play, Move: move})
	}
	return last
}

func (p *player) take(speech protocol.Speech, label string) protocol.Reply {
	p.Helper()
	i := slices.IndexFunc(speech.Actions, func(a protocol.Action) bool { return a.Label == label })
	if i < 0 {
		p.Fatalf("%q is not offered by %+v", label, speech)
	}
	return p.do(speech.Actions[i].Command)
}

func (p *player) playOut() {
	for legal := p.Table.Position().Legal(); len(legal) > 0; legal = p.Table.Position().Legal() {
		p.moves(legal[len(legal)-1-p.Table.MoveCount()%len(legal)])
	}
}

func (p *player) hasHelp(kinds ...record.Help) {
	p.Helper()
	if got := p.Table.Metadata().Help; !slices.Equal(got, kinds) {
		p.Fatalf("the help is %v, want %v", got, kinds)
	}
}

func (p *player) lampIs(want finding.Light) {
	p.Helper()
	if got := p.Scene().Lamp; got == nil || got.Light != want {
		p.Fatalf("at move %d the lamp is %+v, want %q", p.Scene().Moves, got, want)
	}
}

func (p *player) stored() (lines []string) {
	_ = p.History.Each(func(r record.Record) { lines = append(lines, strings.Join(r.Moves, " ")) })
	slices.Sort(lines)
	return lines
}

func (p *player) statistics() history.Statistics {
	return append(must(p.History.Statistics()), history.Statistics{})[0]
}

const (
	gaps, wheel = "1.gaps.book.1", "1.cartwheel.book.1"
	// Two short games. The lost one is redealt at move 21, and thrown away at move 25.
	won, winning = "1.gaps.book.7.r6", "2H@1 2H@2 2S@1 2D@4 3C 3D 4D 3S 6C 4S 5S 6S 3H 5C 5H 2H@3 2D@2 2C@4 4C 4H 5D 6C 6H 5C 6D 3H 3D 3C 5H 4H 4D 4C 6H 5H 5D 5C 6H 6D 6C"
	lost, losing = "1.gaps.book.4.r6", "4S 2H@4 4C 3D 2C@3 5C 6S 6D 2S@1 5S 5D 3S 3H 6C 2H@2 2S@4 2D@1 3H 3S 3D redeal 6S 4D 5H 5C 3C 6D 4H 5H 6H"
)

func TestTheClockCountsOnlyPlay(t *testing.T) {
	p, now := opening(t, gaps, ""), time.Now()
	for _, step := range []struct {
		what       string
		wait, want time.Duration
		inView     bool
	}{
		{"before the first move", time.Minute, 0, true},
		{"thinking", 5 * time.Second, 5 * time.Second, false},
		{"paused", time.Minute, 5 * time.Second, true},
		{"walked away", time.Hour, 5*time.Second + 3*time.Minute, true},
	} {
		now = now.Add(step.wait)
		p.UpdateClock(now, step.inView)
		if p.Elapsed(now) != step.want {
			t.Errorf("%s: the clock shows %v, want %v", step.what, p.Elapsed(now), step.want)
		}
		if p.Table.MoveCount() == 0 {
			p.moves("7H")
		}
	}
}

func TestTheClockStopsWhileANewLayoutIsEntered(t *testing.T) {
	p := opening(t, gaps, "7H")
	p.Spend(5 * time.Second)
	p.do(protocol.Command{Do: protocol.Deal, Name: protocol.RealDeal, Setup: p.Table.Setup()})
	p.Spend(time.Minute)
	if shown := p.Elapsed(time.Now()); shown != 0 {
		t.Errorf("the clock shows %v beside cards that are still being entered", shown)
	}
	p.send(protocol.Dismiss)
	if shown := p.Elapsed(time.Now()); shown != 5*time.Second {
		t.Errorf("back at the game in hand, the clock shows %v, want 5s", shown)
	}
}

func TestTwoSessionsAtOneGameLoseNothing(t *testing.T) {
	first := opening(t, gaps, "7H")
	idle, second := sitAt(t, first.History), sitAt(t, first.History)
	idle.send(protocol.Resume)
	second.send(protocol.Resume)
	first.moves("4C")
	second.moves("5H")
	if len(second.notices) != 1 || second.notices[0].Topic != "forked" {
		t.Errorf("the notices are %q", second.notices)
	}
	if said := idle.do(protocol.Command{Do: protocol.Reload, ID: idle.Scene().ID}).Say; said == nil || idle.Scene().Moves != 2 {
		t.Errorf("catching up said %v, at move %d", said, idle.Scene().Moves)
	}
	idle.End()
	if !slices.Equal(first.stored(), []string{"7H 4C", "7H 5H"}) {
		t.Errorf("the history is %q", first.stored())
	}
}

func TestASearchCostsNothingUnlessItsAnswerIsShown(t *testing.T) {
	p := opening(t, won, "")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := p.Think(protocol.Command{Do: protocol.Hint})(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled hint gave %v", err)
	}
	late := must(p.Think(protocol.Command{Do: protocol.Hint})(t.Context()))
	p.moves("2H@1")
	if p.do(late).Say != nil {
		t.Error("a hint for the position before was shown")
	}
	p.hasHelp()
}

func TestRememberedAidsSpareAGameBegunWithoutThem(t *testing.T) {
	p := sitAt(t, opening(t, wheel, "2@hub").History)
	p.Preferences.Aids = protocol.Aids{Lamp: true, Aids: game.Aids{Ledger: true}}
	p.send(protocol.Resume)
	p.moves("1@hub")
	p.hasHelp()
	if p.Scene().Lamp != nil || p.Scene().View.Ledger != nil {
		t.Error("an aid is on show")
	}
	p.do(protocol.Command{Do: protocol.Link, Text: wheel})
	p.hasHelp(record.HelpLamp, record.HelpLedger)
}

func TestUndoPastAHiddenCardAsksOnce(t *testing.T) {
	p := opening(t, wheel, "turn turn turn")
	p.take(*p.send(protocol.Undo).Say, "No")
	p.hasHelp()
	if said := p.take(*p.send(protocol.Undo).Say, "Yes").Said; !strings.Contains(said, "counts as aided") {
		t.Errorf("it said %q", said)
	}
	p.send(protocol.Undo)
	if p.Scene().Moves != 1 {
		t.Error("the second undo asked again")
	}

	p = opening(t, wheel, "turn")
	p.Scripted = true
	if said := p.send(protocol.Undo).Said; p.Scene().Moves != 0 || !strings.Contains(said, "counts as aided") {
		t.Errorf("a script was told %q", said)
	}
}

func TestRestart(t *testing.T) {
	p := opening(t, wheel, "")
	if reply := p.send(protocol.Restart); reply.Say != nil || reply.Moved || p.Scene().CanUndo {
		t.Errorf("at move 0 it gave %+v", reply)
	}
	p.moves("turn")
	if said := p.send(protocol.Restart).Said; !strings.Contains(said, "counts as aided") {
		t.Errorf("it said %q", said)
	}
	p.send(protocol.Undo)
	p.hasHelp()
}

func TestTheLedgerIsFreeOnceTheGameIsLost(t *testing.T) {
	p := opening(t, wheel, "")
	p.playOut()
	p.send(protocol.Ledger)
	p.toggle("ledger")
	p.hasHelp()
	p.do(protocol.Command{Do: protocol.Undo, Sure: true})
	if !p.Table.Used(record.HelpLedger) {
		t.Error("it stayed free in play")
	}
}

func TestAnImpossibleDealIsNoLoss(t *testing.T) {
	p := opening(t, "1.gaps.one-deal.3248", "")
	for p.Scene().View.Outcome == game.Playing && p.Table.MoveCount() < 1000 {
		legal := p.Table.Position().Legal()
		p.moves(legal[p.Table.MoveCount()*7%len(legal)])
	}
	if got := p.statistics().Unaided; got.Impossible != 1 || got.Lost != 0 || !strings.Contains(p.Scene().Prompt.Text, "never be won") {
		t.Errorf("it counts as %+v, and says %q", got, p.Scene().Prompt)
	}
}

func TestAFinishedGamesLinkOpensOnTheTimelineAndOffersItsDeal(t *testing.T) {
	p := opening(t, opening(t, won, winning).Table.GameLink(), "")
	scene := p.Scene()
	if scene.Track == nil || scene.Track.Step != 39 || p.stored() != nil || !strings.Contains(scene.Prompt.Text, "counts as aided") {
		t.Fatalf("it says %q, with %q stored", scene.Prompt, p.stored())
	}
	p.take(scene.Prompt, "Play this deal")
	p.moves(winning)
	if p.statistics().Aided.Won != 1 {
		t.Errorf("it counts as %+v", p.statistics())
	}
}

func TestAnUnfinishedGamesLinkIsNotTheReadersOwn(t *testing.T) {
	link := opening(t, won, strings.TrimSuffix(winning, "6C")).Table.GameLink()
	p := opening(t, "1.gaps.book.4.r6", "4S")
	for range 2 {
		p.do(protocol.Command{Do: protocol.Link, Text: link})
	}
	if got := p.statistics(); got.Playing != 1 || got.Abandoned != 0 || len(p.stored()) != 1 {
		t.Errorf("only looking gave %+v", got.Score)
	}
	p.send(protocol.Undo)
	p.moves("6D")
	p.Spend(2 * time.Second)
	p.moves("6C")
	if got := p.statistics(); got.Aided.Won != 1 || got.Unaided.Won != 0 || got.BestSeconds != 0 {
		t.Errorf("finishing it gave %+v", got)
	}
}

func TestARestartedGameFromOutsideBringsNoWin(t *testing.T) {
	friend := opening(t, won, winning)
	friend.send(protocol.Restart)
	p := newPlayer(t)
	p.do(protocol.Command{Do: protocol.Open, Setup: game.Setup{Game: "gaps"}, Text: friend.Table.Record().String()})
	if !p.In(protocol.Visiting) || len(p.stored()) != 0 {
		t.Errorf("only looking saved %q", p.stored())
	}
}

func TestAnOldCopyOfThePlayersGameIsNotListedAgain(t *testing.T) {
	p := opening(t, gaps, "7H")
	open := protocol.Command{Do: protocol.Open, Setup: game.Setup{Game: "gaps"}, Text: p.Table.Record().String(), Sure: true}
	p.moves("4C")
	for range 2 {
		p.do(open)
	}
	if p.Table.MoveCount() != 1 || len(p.stored()) != 1 || len(p.notices) != 0 {
		t.Errorf("at move %d the history is %q, with %v", p.Table.MoveCount(), p.stored(), p.notices)
	}
}

func TestAVisitSaysTrulyWhatPlayingOnCosts(t *testing.T) {
	link := opening(t, gaps, "7H").Table.GameLink()
	for _, command := range []protocol.Verb{protocol.Dismiss, protocol.Undo} {
		p := opening(t, link, "")
		p.send(command)
		said := p.Scene().Prompt.Text
		p.moves("4C")
		if strings.Contains(said, "aided") != p.Scene().Aided {
			t.Errorf("after %s it said %q", command, said)
		}
	}
}

func TestThePlayersOwnLinkIsTheirGame(t *testing.T) {
	p := opening(t, gaps, "7H")
	p.do(protocol.Command{Do: protocol.Link, Text: p.Table.GameLink()})
	p.moves("4C")
	if p.Scene().Aided || len(p.stored()) != 1 {
		t.Errorf("the history is %q", p.stored())
	}
}

func TestTheWayBackOutlastsMoreDeals(t *testing.T) {
	p := opening(t, gaps, "7H")
	p.send(protocol.Again)
	p.send(protocol.Again)
	p.do(protocol.Command{Do: protocol.Link, Text: won})
	p.take(p.Scene().Prompt, "Go back to it")
	if p.Table.LastMove() != "7H" {
		t.Errorf("it went to %v", p.Table.Record())
	}
}

func TestTakeBackGoesToTheLastGreenLampAndShowsTheMove(t *testing.T) {
	p := opening(t, "1.gaps.book.15", "")
	p.toggle("lamp")
	p.moves("KC 6D TD 3H 8S KD TH 8D 5D 5H JC JS 8C KH 2S@4")
	p.lampIs(finding.CanBeWon)
	p.moves("3D")
	p.lampIs(finding.NoLonger)
	said := *p.take(p.Scene().Prompt, "Take me back").Say
	if p.Scene().Moves != 15 || !strings.HasPrefix(said.Text, "Back 1 move") || len(said.Marks[protocol.Advised]) != 2 {
		t.Fatalf("at move %d it says %+v", p.Scene().Moves, said)
	}
	p.take(said, "Play it")
	p.lampIs(finding.CanBeWon)
}

func TestTheLampSpeaksOfTheTimelinesPosition(t *testing.T) {
	p := opening(t, lost, losing)
	p.toggle("lamp")
	p.lampIs(finding.NoLonger)
	p.send(protocol.Review)
	p.lampIs(finding.CanBeWon)
	p.do(protocol.Command{Do: protocol.Step, At: 25})
	p.lampIs(finding.NoLonger)
	p.take(p.Scene().Prompt, "Watch the solution")
	p.do(protocol.Command{Do: protocol.Step, At: 1000})
	p.lampIs(finding.CanBeWon)
	p.send(protocol.Close)
	p.lampIs(finding.NoLonger)
	if p.Scene().Moves != 30 {
		t.Errorf("the game is now at move %d", p.Scene().Moves)
	}
}

func TestHintsKeepToASolutionOnlyIfItSawNoHiddenCard(t *testing.T) {
	for link, kept := range map[string]bool{won: true, wheel: false} {
		p := opening(t, link, "")
		p.send(protocol.Watch)
		said := p.take(p.Scene().Prompt, "Play from here").Said
		if strings.Contains(said, "Hints keep to") != kept || (p.Table.Plan() != nil) != kept {
			t.Errorf("%s: it said %q, with the plan %v", link, said, p.Table.Plan())
		}
	}
}

func TestAWinByRedoIsCelebratedAndHasNoWayBack(t *testing.T) {
	p := opening(t, won, winning)
	p.send(protocol.Undo)
	if !p.send(protocol.Redo).Won {
		t.Error("the redo was not a win")
	}
	if _, err := p.Do(must(p.Think(protocol.Command{Do: protocol.TakeBack})(t.Context()))); err == nil {
		t.Error("a won game was taken back")
	}
}

func TestTheSafeAnswerIsPrimaryAndARemarkKeepsTheWaysOn(t *testing.T) {
	if question := opening(t, "1.gaps.montana.1", "").moves("redeal").Say; question.Actions[0].Label != "No" || !question.Actions[0].Primary || question.Actions[1].Primary {
		t.Errorf("the question is %+v", question)
	}
	if said := opening(t, lost, losing).send(protocol.ReadOut).Say; len(said.Actions) != 3 {
		t.Errorf("reading out a lost game offers %+v", said.Actions)
	}
}

func TestDealNumbersAsPeopleCopyThem(t *testing.T) {
	for typed, want := range map[string]uint32{"1234": 1234, " #1,234": 1234, "1 234.567": 1234567, "1.5": 0, "12,34": 0, "-1": 0, "0": 0} {
		p := newPlayer(t)
		if _, err := p.Do(protocol.Command{Do: protocol.Deal, Setup: game.Setup{Game: games.Names()[0]}, Name: typed}); (err != nil) != (want == 0) || err == nil && p.Table.Setup().Deal != want {
			t.Errorf("%q gave %v", typed, err)
		}
	}
}

func TestARemarkNeverHidesAnEnding(t *testing.T) {
	p := opening(t, opening(t, won, strings.TrimSuffix(winning, "6C")).Table.GameLink(), "")
	if said := p.moves("6C").Say; said != nil || !strings.HasSuffix(p.says("You have won").Text, "It began as a shared game, which counts as help.") {
		t.Errorf("winning a friend's game says %+v, over %q", said, p.Scene().Prompt)
	}
	p = opening(t, opening(t, lost, strings.TrimSuffix(losing, "6H")).Table.GameLink(), "")
	if said := must(p.Do(protocol.Command{Do: protocol.Play, Move: "6H"})).Say; said.Title != "No moves left" {
		t.Errorf("losing it says %+v", said)
	}
}

func TestTheLastMoveDoesNotReadAsAdvice(t *testing.T) {
	if text := opening(t, wheel, "turn").Scene().Prompt.Text; !strings.HasPrefix(text, "Last move: turn") {
		t.Error(text)
	}
}

func TestAHintGivesEachClauseASentence(t *testing.T) {
	if text := opening(t, gaps, "").do(protocol.Command{Do: protocol.Hint, At: 2}).Say.Text; strings.Contains(text, ";") || !strings.Contains(text, ". For now, ") {
		t.Error(text)
	}
}
