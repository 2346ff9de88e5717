package play

import (
	"slices"
	"strings"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// Scene is all that a face draws.
type Scene struct {
	Setup  game.Setup `json:"setup"`
	ID     string     `json:"id"`
	Title  []string   `json:"title"` // the game, the deal, then the rules
	Aided  bool       `json:"aided"`
	Puzzle bool       `json:"puzzle,omitempty"`

	View    game.View `json:"view"` // of the position on show
	Moves   int       `json:"moves"`
	CanUndo bool      `json:"canUndo"`
	CanRedo bool      `json:"canRedo"`

	Seconds float64 `json:"seconds"`
	// Idle is the most seconds that the clock runs on for before the next command. It is 0 while that is stopped.
	Idle float64 `json:"idle"`

	Aids  Aids           `json:"aids"`
	Lamp  *analysis.Lamp `json:"lamp,omitempty"`
	Think *Command       `json:"think,omitempty"` // for Session.Think, whenever no other search is wanted
	Track *Track         `json:"track,omitempty"` // while the timeline is open

	Picker *Picker `json:"picker,omitempty"` // while a real card is asked for

	Rest    Speech `json:"rest"` // what the coach says when nothing has been asked of it
	Unsaved string `json:"unsaved,omitempty"`
}

// Scene returns the table as it now stands.
func (s *Session) Scene() Scene {
	t := s.Table
	scene := Scene{
		Setup: t.Setup(), ID: t.Notes().ID, Title: Title(t.Game().About(), t.Notes()), Aided: t.Aided() && !s.Visiting,
		View: s.View(), Moves: t.MoveNumber(s.onShow().MoveCount()), CanUndo: t.CanUndo(), CanRedo: t.CanRedo(),
		Seconds: t.Played().Seconds(), Aids: s.Aids, Lamp: s.lamp(), Puzzle: s.inPuzzle(),
	}
	if t.Puzzle().Number > 0 { // its rules are not the player's choice, so a new deal does not keep them
		scene.Setup.Rules = t.Game().About().RuleSets[0].Name
	}
	if s.Visiting {
		scene.Title[1] = "shared " + scene.Title[1]
	}
	if s.running() {
		scene.Idle = idleLimit.Seconds()
	}
	if !t.HasAids() { // their switches then stand for the next game that has them
		scene.Aids.Aids = s.Preferences.Aids.Aids
	}
	if scene.Lamp != nil && scene.Lamp.Light == Looking {
		scene.Think = &Command{Do: Light}
	}
	if s.shown != nil {
		scene.Track = s.track()
	}
	if s.Unsaved != "" {
		scene.Unsaved = s.unsavedText()
	}
	scene.Rest = s.rest(scene.View, scene.Lamp)
	s.showQuestion(&scene)
	return scene
}

// View returns the position on show, with the aids that are on.
func (s *Session) View() game.View {
	view := s.onShow().Position().View(s.Aids.Aids)
	if heap := s.openHeap(); heap != "" {
		view.Readout = append(view.Readout, heap)
	}
	return view
}

// rest keeps the way back on offer until the first move, whatever else there is to say.
func (s *Session) rest(view game.View, lamp *analysis.Lamp) Speech {
	speech := s.mostPressing(view, lamp)
	offered := slices.ContainsFunc(speech.Actions, func(a Action) bool { return a.Command.Do == Resume })
	if s.Left != nil && s.unplayed() && s.shown == nil && !offered {
		back := s.wayBack()[0]
		back.Label = "Back to your game"
		speech.Actions = append(slices.Clip(speech.Actions), back)
	}
	return speech
}

func (s *Session) mostPressing(view game.View, lamp *analysis.Lamp) Speech {
	switch {
	case s.Correction != nil:
		return s.correctionSpeech()
	case s.entering():
		return s.entrySpeech()
	case s.shown != nil:
		return s.timelineSpeech()
	case s.Visiting:
		return s.visitSpeech()
	case s.inPuzzle() && s.Lesson == 0:
		return s.puzzleSpeech()
	case view.Outcome != game.Playing || view.Stuck:
		speech := s.ending(view)
		speech.Actions = s.dailyActions(speech.Actions)
		return speech
	case s.Lesson > 0:
		return s.lessonSpeech(view)
	}
	switch help := s.standingHelp(); {
	case help != nil:
		return *help
	case s.Table.Setup().Real && view.Shape == game.Grid && (s.Table.MoveCount() == 0 || game.Bare(s.Table.LastMove()) == view.Dealer):
		return Speech{Text: "Check the cards against yours, and then make each move here too.", Tone: Aside, Actions: []Action{offer("Solve", Solve)}}
	case s.Left != nil && s.unplayed():
		return Speech{Text: "A new deal. The game you left is kept.", Tone: Aside, Actions: s.wayBack()}
	case lamp != nil && lamp.Light != Looking:
		return Speech{Text: lamp.Text, Tone: Aside, Actions: s.takeBackOffer(*lamp)}
	case s.Table.MoveCount() > 0:
		return s.lastMove()
	case s.Table.Setup().Real:
		return Speech{Text: "Make each move here as you make it with your cards. New cards are asked for as they come.", Tone: Aside}
	}
	return Speech{Text: sentences(s.Table.Game().About().Summary, s.Table.Position().MadeUp()), Tone: Aside}
}

// lastMove says that it is the last, since a move's description alone reads as an instruction.
func (s *Session) lastMove() Speech {
	return Speech{Text: "Last move: " + describeLast(s.Table) + ".", Tone: Aside}
}

func describeLast(t *record.Table) string {
	return t.PositionAt(t.MoveCount() - 1).Describe(t.LastMove())
}

func (s *Session) unplayed() bool { return !s.Table.CanUndo() && !s.Table.CanRedo() }

// besideRest makes a passing remark that leaves the ways on, a lesson's step and the news of an ending where they were.
func (s *Session) besideRest(speech Speech) *Speech {
	rest := s.rest(s.View(), s.lamp())
	if speech.Actions = rest.Actions; s.Asking() || s.Lesson > 0 && strings.HasPrefix(rest.Title, lessonTitle) {
		speech.Text = sentences(speech.Text, rest.String())
	} else if speech.Tone == Aside && rest.Tone != Aside {
		rest.Text = sentences(rest.Text, speech.Text)
		return &rest
	}
	return &speech
}

// ending speaks of a table at which no card can move.
func (s *Session) ending(view game.View) Speech {
	var undo []Action
	if s.Table.CanUndo() {
		undo = []Action{offer("Undo", Undo)}
	}
	review, again := offer("Review", Review), offer("New deal", Again).typed("new").primary()
	switch {
	case view.Outcome == game.Won:
		return Speech{Title: "You have won", Text: s.winText(), Tone: Victory, Actions: []Action{again, review}}
	case view.Outcome == game.Lost && s.Table.Notes().Verdict == search.Unwinnable:
		return Speech{Title: "No moves left", Text: "This deal could never be won, so it does not count as a loss.", Actions: append(undo, again)}
	case view.Outcome == game.Lost:
		return Speech{Title: "No moves left", Text: "The game is lost.", Actions: append(undo, review, again)}
	}
	redeal := Action{Label: view.Moves[0].Label, Word: view.Dealer, Command: Command{Do: Play, Move: view.Dealer}, Primary: true}
	return Speech{Title: "No card can move", Text: "A redeal keeps the runs, and deals the rest again.", Actions: append(append([]Action{redeal}, undo...), review)}
}

func (s *Session) winText() string {
	figures := Count(s.Table.MoveCount(), "move") + " in " + Clock(s.Table.Played())
	if s.Preferences.Quiet {
		figures = "Every card is home"
	}
	switch {
	case !s.Table.Notes().Result.Aided:
		return figures + ", unaided!"
	case s.Table.Used(record.HelpShared):
		return figures + ". It began as a shared game, which counts as help."
	}
	return figures + ", with help."
}

func (s *Session) dismiss(Command) (Reply, error) { return Reply{}, nil }

func (s *Session) readOut(Command) (Reply, error) {
	view := s.View()
	reply := Reply{Say: s.besideRest(Speech{Text: sentences(view.Readout...)}), Effects: CounterTexts(view)}
	if view.Ledger != nil {
		reply.Effects = append(reply.Effects, ledgerText(view.Ledger))
	}
	return reply, nil
}

// Shared returns the game so far as a record that anyone can replay, with nothing of the player's history.
func (s *Session) Shared() record.Record {
	return record.Record{Setup: s.Table.Setup(), Moves: s.Table.Moves()}
}
