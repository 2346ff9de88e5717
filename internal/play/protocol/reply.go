package protocol

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
)

// Reply is what a command did.
type Reply struct {
	// Opened says that another game is on the table, and Moved that another position of the same game is.
	Opened bool `json:"opened,omitempty"`
	Moved  bool `json:"moved,omitempty"`
	// Move is the one that was just made, and Won says that it won the game.
	Move *game.Move `json:"move,omitempty"`
	Won  bool       `json:"won,omitempty"`
	// FilledIn is the last real card, if it could be no other. The player may go on to type it all the same.
	FilledIn card.Card `json:"filledIn,omitzero"`

	// Said tells what was done, for a player who cannot see it.
	Said string `json:"said,omitempty"`
	// Effects are what a sighted player would notice has followed.
	Effects []string `json:"effects,omitempty"`
	// Jumped says that too much has changed to list.
	Jumped bool `json:"jumped,omitempty"`

	// Say stands in front of the scene's prompt until the player next acts.
	Say *Speech `json:"say,omitempty"`
	// Think is a search for the face to start.
	Think *Command `json:"think,omitempty"`

	// WantsPicture has the face ask for a picture, and read it.
	WantsPicture bool `json:"wantsPicture,omitempty"`

	// Progress follows a loss. The prompt has its text too.
	Progress *Progress `json:"progress,omitempty"`

	Listing *Listing    `json:"listing,omitempty"`
	Share   *Sharing    `json:"share,omitempty"`
	Method  *MethodPage `json:"method,omitempty"`
}

// Sharing is a result as one line, and the link by which a friend can try the same cards. Neither gives a move away.
type Sharing struct {
	Text string `json:"text"`
	Link string `json:"link"`
}

// Line is for a face with no address of its own: the command that opens the link stands in for one.
func (s Sharing) Line(game string) string {
	return s.Text + " patience play " + game + " " + s.Link
}

// Notice is news of the history. A later one on the same topic replaces it.
type Notice struct {
	Topic Topic  `json:"topic"`
	Text  string `json:"text"`
}

// Topic is what a notice is about.
type Topic string

// The topics.
const (
	Saving Topic = "saving" // it has stopped working, or works again
	Forked Topic = "forked" // another window has played the same game differently
	Damage Topic = "damage" // a stored game does not open
)
