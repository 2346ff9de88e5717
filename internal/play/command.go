package play

import "github.com/patience/patience/internal/game"

// Command is one thing that a player asks for. Each kind reads only the fields that it needs.
type Command struct {
	Do   string `json:"do"`
	Move string `json:"move,omitempty"`
	From string `json:"from,omitempty"` // the IDs of places
	To   string `json:"to,omitempty"`
	At   int    `json:"at,omitempty"`   // a number of moves, or a lesson's step
	Sure bool   `json:"sure,omitempty"` // any question about it has been answered

	Name  string     `json:"name,omitempty"` // an aid, or a kind of deal
	Setup game.Setup `json:"setup,omitzero"`
	Date  string     `json:"date,omitempty"` // the player's own, as 2006-01-02; empty means this machine's
	ID    string     `json:"id,omitempty"`
	Text  string     `json:"text,omitempty"` // a layout, a record or a link

	Query   *Query   `json:"query,omitempty"`
	Finding *Finding `json:"finding,omitempty"`
}

// The commands. Those from Hint on may need a search, which their reply then asks for.
const (
	Resume = "resume" // the stored game with ID, the unsaved one in Text, or the one in hand of Setup.Game
	Reload = "reload" // catch up with what another window has played in the game with ID
	Open   = "open"   // Text; a layout takes Setup's game and rules
	Link   = "link"   // Text, which must be a link
	Afresh = "afresh" // the deal of a game from outside
	Note   = "note"   // only save

	Browse = "browse" // the listing that Query names
	Reopen = "reopen" // the stored game that ID names, as it is or with Name "review" or "replay"
	Puzzle = "puzzle" // of Setup.Game: Name is one of PuzzleNames, or a number
	Share  = "share"

	Tap     = "tap"  // the place From, or its card dropped on To
	Play    = "play" // Move
	Undo    = "undo"
	Redo    = "redo"
	Restart = "restart"
	Finish  = "finish" // play out a game with nothing left to decide
	Back    = "back"   // to At moves played

	Tell    = "tell"    // the real cards in Text
	Erase   = "erase"   // the last of them
	Begun   = "begun"   // the layout being entered is, or is not, from mid-game
	Correct = "correct" // a real card that was entered wrongly

	Dismiss = "dismiss" // never mind
	ReadOut = "readout"
	Lesson  = "lesson" // show step At; any that the lesson lacks ends it
	Toggle  = "toggle" // the aid called Name
	HideKey = "hidekey"
	Ledger  = "ledger" // read it out once

	Step     = "step"     // the timeline, to At moves played
	Decision = "decision" // step on to a solution's next
	Close    = "close"
	Join     = "join"      // play on from the timeline's step
	ToRedeal = "to-redeal" // play its line to the end, and redeal
	Accept   = "accept"    // Finding, which Think gave

	Hint     = "hint"    // at a decision, its step At
	Choices  = "choices" // every move's verdict
	Key      = "key"     // its line At, or with the Name WholeKey all of it
	PlayOn   = "playon"  // to the next decision
	Lamp     = "lamp"    // say what the lamp shows
	Light    = "light"   // work that out without a word; Scene asks for this
	Settle   = "settle"  // whether a lost deal was impossible; a losing move asks for this
	Judge    = "judge"   // whether a puzzle can still be won, where a glance cannot say
	Review   = "review"
	TakeBack = "takeback"
	Watch    = "watch" // the solution
	Solve    = "solve"
	Deal     = "deal"  // Setup, of the kind Name: one of DealKinds, a number, RealDeal, or PySolDeal with its number in Text
	Again    = "again" // another deal of the same kind
)

func (s *Session) command(name string) func(Command) (Reply, error) {
	if _, slow := searches[name]; slow && name != Deal {
		return s.ask
	}
	return map[string]func(Command) (Reply, error){
		Resume: s.resume, Reload: s.reload, Open: s.open, Link: s.openLink, Afresh: s.afresh, Note: s.note,
		Browse: s.browse, Reopen: s.reopen, Puzzle: s.puzzle, Share: s.share,
		Deal: s.deal, Again: s.dealAgain,
		Tap: s.tap, Play: s.play, Undo: s.undo, Redo: s.redo, Restart: s.restart, Back: s.back,
		Dismiss: s.dismiss, ReadOut: s.readOut, Lesson: s.teach, Toggle: s.toggle, Ledger: s.readLedger,
		ToRedeal: s.toRedeal, Tell: s.tell, Erase: s.erase, Begun: s.toggleBegun, Correct: s.correct,
		Finish: s.finish, HideKey: s.hideKey, Decision: s.nextDecision,
		Step: s.step, Close: s.close, Join: s.join, Accept: s.accept,
	}[name]
}

// opens reports whether the command can do without a game in hand.
func (c Command) opens() bool {
	return c.Do == Resume || c.Do == Reload || c.Do == Open || c.Do == Link || c.Do == Deal || c.Do == Puzzle
}
