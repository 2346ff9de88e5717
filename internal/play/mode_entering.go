package play

import (
	"cmp"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/entry"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/think"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

// fewCards are quicker to enter again than a question is to read.
const fewCards = 3

// entering asks for real cards: a whole layout, or those that a move shows.
type entering struct{ entry.Entry }

func (entering) name() protocol.Mode { return protocol.Entering }

func (m entering) refresh(t *record.Table) mode {
	if !m.Fits(t) {
		return nil
	}
	return m
}

func (m entering) prompt(s *Session) protocol.Speech { return m.Prompt(s.Table) }

func (m entering) draw(s *Session, scene *protocol.Scene) {
	if s.In(protocol.Correcting) {
		return // The move waits, unmade, until the correction is over.
	}
	scene.View = m.View(s.Table, s.State.Aids.Aids)
	scene.Picker = m.Picker(s.Table)
	scene.Lamp, scene.Think = nil, nil
	scene.CanUndo, scene.CanRedo = true, false
	if !m.IsLayout() {
		return
	}
	g, _ := games.Find(m.Setup.Game) // An entry that fits has a game.
	scene.Setup = m.Setup
	scene.Title = title.Parts(g.About(), record.Record{Setup: m.Setup})
	scene.Aided = false
	scene.Moves = 0
	scene.Seconds = 0
	scene.Idle = 0
}

func (m entering) handler(verb protocol.Verb) handler {
	switch verb {
	case protocol.Enter:
		return m.enter
	case protocol.Erase, protocol.Undo:
		return m.erase
	case protocol.Dismiss:
		return m.cancel
	case protocol.StartOver:
		return m.startOver
	case protocol.MidGame:
		return m.toggleMidGame
	case protocol.Correct:
		return m.correct
	case protocol.Insert:
		return m.insert
	case protocol.Tap:
		return m.tap
	case protocol.Check:
		return m.checkPicture
	}
	// Help would be of the game that was left, which the player cannot see.
	if m.IsLayout() && givesHelp(verb) {
		return refusing(words.EntryFinishFirst)
	}
	return nil
}

func (m entering) enter(s *Session, c protocol.Command) (protocol.Reply, error) {
	result, err := m.Add(s.Table, c.Text)
	if err != nil {
		return protocol.Reply{}, err
	}
	return m.goOn(s, result)
}

// goOn asks for the next card. After the last it makes the move that was waiting, or begins the game.
func (m entering) goOn(s *Session, result entry.Result) (reply protocol.Reply, err error) {
	if result.Entry != nil {
		reply = s.askFor(*result.Entry)
	} else {
		s.keepDraft(m.Emptied(), false)
		s.leaveMode(protocol.Entering)
	}
	if result.Game != nil {
		reply = s.takeInHand(result.Game)
	}
	if result.Move != "" && m.Hinted {
		reply, err = s.confirmRun(append(slices.Clip(m.Before), result.Move))
	} else if result.Move != "" {
		reply, err = s.play(protocol.Command{Move: result.Move, Sure: true})
	}
	onlyRemark := reply.Said == "" && result.Said == ""
	reply.Said = words.Paragraph(reply.Said, result.Said, result.Remark)
	if err == nil && result.Remark != "" && reply.Think == nil {
		reply.Say = s.aside(result.Remark)
		reply.Say.RepeatsSaid = onlyRemark
		reply.FilledIn = result.FilledIn
	}
	return reply, err
}

// erase takes back the last card entered or, with none, the question.
func (m entering) erase(s *Session, c protocol.Command) (protocol.Reply, error) {
	if m.Correcting > 0 || len(m.Cards) == 0 {
		return m.cancel(s, c)
	}
	reply := s.askFor(m.WithoutLast())
	reply.Said = words.EntryErased
	return reply, nil
}

func (m entering) cancel(s *Session, c protocol.Command) (protocol.Reply, error) {
	if m.Correcting > 0 {
		return s.askFor(m.CancelCorrection()), nil
	}
	return protocol.Reply{Moved: true, Opened: s.closeQuestions(c)}, nil
}

// startOver asks first, since Erase lies beside it and nothing brings the cards back.
func (m entering) startOver(s *Session, c protocol.Command) (protocol.Reply, error) {
	if len(m.Cards) > fewCards && !c.Sure && !s.Scripted {
		yes := protocol.Offer(words.LabelYes, protocol.StartOver).Typed("yes")
		yes.Command.Sure = true
		no := protocol.Offer(words.LabelNo, protocol.Save).Typed("no").AsPrimary() // Dismiss would put the entry aside.
		question := words.EntryConfirmStartOver(len(m.Cards))
		return protocol.Reply{Say: &protocol.Speech{Text: question, Tone: protocol.Question, Actions: []protocol.Action{no, yes}}}, nil
	}
	reply := s.askFor(m.Emptied())
	reply.Said = words.EntryAllErased
	return reply, nil
}

func (m entering) toggleMidGame(s *Session, _ protocol.Command) (protocol.Reply, error) {
	toggled, err := m.ToggleMidGame(s.Table)
	if err != nil {
		return protocol.Reply{}, err
	}
	return s.askFor(toggled), nil
}

// correct is of the entry's own cards. A move that has none yet waits while an earlier card of the game is corrected.
func (m entering) correct(s *Session, c protocol.Command) (protocol.Reply, error) {
	if len(m.Cards) == 0 && !m.IsLayout() {
		return s.beginCorrection(c)
	}
	result, err := m.Correct(s.Table, c.Text, c.At)
	if err != nil {
		return protocol.Reply{}, err
	}
	return m.goOn(s, result)
}

func (m entering) insert(s *Session, _ protocol.Command) (protocol.Reply, error) {
	inserting, err := m.BeginInsertion()
	if err != nil {
		return protocol.Reply{}, err
	}
	return s.askFor(inserting), nil
}

// checkPicture takes a picture in place of the cards. A layout keeps the rules that it was begun with.
func (m entering) checkPicture(s *Session, c protocol.Command) (protocol.Reply, error) {
	if c.Setup.Game == "" && m.IsLayout() && m.View(s.Table, game.Aids{}).Shape == game.Grid {
		c.Setup = m.Setup
	}
	s.closeQuestions(c)
	return s.beginCheck(c)
}

func (m entering) tap(s *Session, c protocol.Command) (protocol.Reply, error) {
	asked, err := m.CorrectAt(s.Table, c.From)
	if err != nil {
		return protocol.Reply{}, err
	}
	return s.askFor(asked), nil
}

// givesHelp reports whether a verb's answer counts as help.
func givesHelp(verb protocol.Verb) bool {
	search, _ := think.For(verb)
	return search.Help != "" || verb == protocol.Ledger
}

// askFor puts an entry's next question.
func (s *Session) askFor(e entry.Entry) protocol.Reply {
	s.setMode(entering{e})
	s.keepDraft(e, false)
	return protocol.Reply{Moved: true}
}

func (s *Session) keepDraft(e entry.Entry, cancelled bool) {
	s.Preferences.Drafts = entry.ParseDrafts(s.Preferences.Drafts).With(e, cancelled).String()
}

// beginEntry goes on from any cards that were entered for the same layout or move before.
func (s *Session) beginEntry(e entry.Entry) protocol.Reply {
	s.dropTimeline()
	e = entry.ParseDrafts(s.Preferences.Drafts).Continue(s.Table, e)
	reply := s.askFor(e)
	reply.Opened = e.IsLayout()
	if len(e.Cards) > 0 {
		reply.Say = s.aside(words.EntryGoesOn)
	}
	return reply
}

// resumeEntry takes up the cards that were being entered when the player last left this kind of game.
func (s *Session) resumeEntry(opened protocol.Reply) protocol.Reply {
	if e, found := entry.ParseDrafts(s.Preferences.Drafts).Interrupted(s.Table); found {
		opened.Say = s.beginEntry(e).Say
	}
	return opened
}

// closeQuestions puts aside any question about real cards, and reports whether a layout was on show.
// Only a visit to another kind of game leaves an entry to come back by itself.
func (s *Session) closeQuestions(cause protocol.Command) (layoutWasOnShow bool) {
	s.leaveMode(protocol.Correcting)
	pictureWasOnShow := s.In(protocol.Checking)
	s.leaveMode(protocol.Checking)
	m, open := modeOf[entering](s)
	if !open {
		return pictureWasOnShow
	}
	s.leaveMode(protocol.Entering)
	entryGame := cmp.Or(m.Setup.Game, s.Table.Setup().Game)
	switchesGame := cause.Do == protocol.Resume && cause.Setup.Game != "" && cause.Setup.Game != entryGame
	s.keepDraft(m.Entry, !switchesGame)
	return m.IsLayout()
}
