package play

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/lesson"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// learning is a game's lesson: a small game of its own, which is never saved and leaves the game in hand as it is.
type learning struct {
	// Return brings back what was on the table before, if anything was.
	Return *protocol.Command `json:"return,omitempty"`
}

func (learning) name() protocol.Mode { return protocol.Learning }

func (m learning) refresh(t *record.Table) mode {
	if !lesson.Is(t) {
		return nil
	}
	return m
}

func (learning) draw(s *Session, scene *protocol.Scene) {
	about := s.Table.Game().About()
	scene.Title = []string{about.Title, words.TitleLesson, words.TitleSmallGame}
	scene.Aided = false
	scene.Moves = lesson.MovesMade(s.Table)
	scene.CanUndo = scene.Moves > 0
	// The lesson's cards are not the player's choice, so a new deal does not keep them.
	scene.Setup = game.Setup{Game: about.Name, Rules: about.RuleSets[0].Name, Ranks: about.MaxRanks}
}

func (m learning) prompt(s *Session) protocol.Speech {
	easyDeal := protocol.Offer(words.LabelEasyDeal, protocol.Again).Typed("new")
	if s.Table.Position().Outcome() == game.Won {
		offers := []protocol.Action{easyDeal.AsPrimary(), protocol.MethodOffer()}
		if m.Return != nil {
			offers = append(offers, protocol.ReturnOffer(words.LabelBackToGame, *m.Return))
		}
		return protocol.Speech{Title: words.EndWon, Text: words.LessonWon, Tone: protocol.Victory, Actions: offers}
	}
	step, nothingNew := lesson.Prompt(s.Table)
	if nothingNew && s.finishingMoves() != nil {
		step.Actions = append(step.Actions, protocol.Offer(words.LabelLessonFinish, protocol.Finish).AsPrimary())
	} else {
		step.Actions = append(step.Actions, protocol.Offer(words.LabelLessonSkip, protocol.SkipLesson).Typed("skip"))
	}
	return step
}

func (m learning) handler(verb protocol.Verb) handler {
	switch verb {
	case protocol.Undo:
		return m.undo
	case protocol.Restart:
		return m.restart
	case protocol.Back:
		return m.goBack
	case protocol.Hint:
		return m.hint
	case protocol.Choices, protocol.Key, protocol.PlayOn, protocol.Review, protocol.TakeBack, protocol.Watch, protocol.Solve:
		return m.explainHelp
	case protocol.Again, protocol.Afresh:
		return m.dealEasy
	case protocol.SkipLesson:
		return m.skip
	}
	return nil
}

func (learning) undo(s *Session, _ protocol.Command) (protocol.Reply, error) {
	if lesson.MovesMade(s.Table) == 0 {
		return protocol.Reply{}, errors.New(words.PlayNothingToUndo)
	}
	return s.undo(protocol.Command{Sure: true})
}

func (m learning) restart(s *Session, _ protocol.Command) (protocol.Reply, error) {
	return m.goBack(s, protocol.Command{})
}

// goBack counts moves from the end of the opening.
func (learning) goBack(s *Session, c protocol.Command) (protocol.Reply, error) {
	if c.At < 0 || !s.Table.GoTo(s.Table.MoveCount()-lesson.MovesMade(s.Table)+c.At) {
		return protocol.Reply{}, errors.New(words.PlayNoSuchMove(c.At))
	}
	return protocol.Reply{Said: words.PlayBackBefore(c.At + 1)}, nil
}

func (learning) hint(s *Session, _ protocol.Command) (protocol.Reply, error) {
	return protocol.Reply{Say: s.remark(protocol.Speech{Text: words.LessonHint})}, nil
}

func (learning) explainHelp(s *Session, _ protocol.Command) (protocol.Reply, error) {
	return protocol.Reply{Say: s.remark(protocol.Speech{Text: words.LessonNoSuchHelp})}, nil
}

func (learning) dealEasy(s *Session, _ protocol.Command) (protocol.Reply, error) {
	easy := s.Table.Game().Lesson().EasyDeal
	reply, err := s.deal(protocol.Command{Setup: easy, Name: strconv.FormatUint(uint64(easy.Deal), 10)})
	if err != nil {
		return protocol.Reply{}, err
	}
	text := words.LessonEasyDeal
	if s.Table.Game().About().Redeals {
		text = words.Paragraph(text, words.LessonEasyDealRedeals)
	}
	reply.Say = s.remark(protocol.Speech{Text: text})
	return reply, nil
}

func (m learning) skip(s *Session, c protocol.Command) (protocol.Reply, error) {
	switch {
	case m.Return == nil:
		return m.dealEasy(s, c)
	case m.Return.Do == protocol.Link:
		return s.openLink(*m.Return)
	}
	return s.resume(*m.Return)
}

// beginLesson puts the lesson of the game on the table in front of it.
func (s *Session) beginLesson(protocol.Command) (protocol.Reply, error) {
	return s.openLesson(s.Table.Game(), s.wayBackFromLesson())
}

func (s *Session) wayBackFromLesson() *protocol.Command {
	name, id := s.Table.Setup().Game, s.Table.Metadata().ID
	if m, found := modeOf[learning](s); found {
		return m.Return
	}
	switch {
	case s.In(protocol.Visiting):
		return &protocol.Command{Do: protocol.Link, Text: s.Table.GameLink()}
	case s.In(protocol.Puzzling) && id != "":
		return &protocol.Command{Do: protocol.Resume, ID: id}
	case s.inHand(name) != nil:
		return &protocol.Command{Do: protocol.Resume, Setup: game.Setup{Game: name}}
	}
	return nil
}

func (s *Session) openLesson(g game.Game, wayBack *protocol.Command) (protocol.Reply, error) {
	t, err := lesson.Open(g)
	if err != nil {
		return protocol.Reply{}, err
	}
	s.sitAt(t, learning{Return: wayBack})
	return protocol.Reply{Opened: true, Said: words.PlayOpened(words.Commas([]string{g.About().Title, words.TitleLesson}), 0)}, nil
}

// lessonOffers invites a newcomer who has come straight to a deal, as by a link.
func (s *Session) lessonOffers() []protocol.Action {
	if s.taught(s.Table.Setup().Game) {
		return nil
	}
	return []protocol.Action{protocol.Offer(words.LabelLesson, protocol.Lesson)}
}

// noteTaught follows every command. A lesson is done with once it is won, or left for a deal of the same game.
func (s *Session) noteTaught(lessonBefore string) {
	name := s.Table.Setup().Game
	if lessonBefore != name || s.taught(name) {
		return
	}
	if !s.In(protocol.Learning) || s.Table.Position().Outcome() == game.Won {
		s.Preferences.Taught += name + " "
	}
}

// lessonUnderWay names the game whose lesson is on the table, if any is.
func (s *Session) lessonUnderWay() string {
	if !s.In(protocol.Learning) {
		return ""
	}
	return s.Table.Setup().Game
}

func (s *Session) taught(name string) bool {
	return slices.Contains(strings.Fields(s.Preferences.Taught), name)
}

// AllTaught is Preferences.Taught for a face that gives a lesson only when it is asked to.
func AllTaught() string { return strings.Join(games.Names(), " ") + " " }
