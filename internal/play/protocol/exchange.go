package protocol

import "encoding/json"

// Carried is what the page sends with each request from the answer before, since the engine keeps nothing between them.
type Carried struct {
	Record string `json:"record,omitempty"`
	// State is the engine's own. The page does not look inside it.
	State       json.RawMessage `json:"state,omitempty"`
	Preferences Preferences     `json:"preferences,omitzero"`
}

// Request has the fields of every operation that the page can ask for.
type Request struct {
	Command
	Carried
	// Seconds have been spent since the record was last sent.
	Seconds float64 `json:"seconds,omitempty"`
	File    []byte  `json:"file,omitempty"`
}

// Answer is the table after a command, with what the next request will carry.
type Answer struct {
	Scene
	Record      string          `json:"record"`
	State       json.RawMessage `json:"state"`
	Preferences Preferences     `json:"preferences"`
	Reply       Reply           `json:"reply"`
	Notices     []Notice        `json:"notices,omitempty"`
}
