package play

import (
	"encoding/json"
	"fmt"

	"github.com/patience/patience/internal/play/entry"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/think"
	"github.com/patience/patience/internal/play/timeline"
)

// State is what lasts from one command to the next, beside the record. It is copied
// freely, so nothing that it points at is ever changed.
type State struct {
	Modes modeStack `json:"modes"`

	Aids         protocol.Aids  `json:"aids,omitzero"` // those that are on in this game
	FollowingKey bool           `json:"key,omitempty"`
	Lamp         *think.LitLamp `json:"lit,omitempty"`
	Hinted       *hintedMove    `json:"hinted,omitempty"`

	Progress *measured `json:"progress,omitempty"`

	DealKind string             `json:"kind,omitempty"`    // of the deal last asked for
	LeftGame *protocol.Command  `json:"left,omitempty"`    // takes up the unfinished game that this one replaced
	Closed   *timeline.Timeline `json:"closed,omitempty"`  // the last timeline, which a step opens again
	Unsaved  string             `json:"unsaved,omitempty"` // why the last save failed
}

// ParseState reads a State from JSON. No text gives the zero State.
func ParseState(text []byte) (State, error) {
	if len(text) == 0 {
		return State{}, nil
	}
	var stored struct {
		State
		fieldsAsModes
	}
	if err := json.Unmarshal(text, &stored); err != nil {
		return State{}, err
	}
	if stored.Modes == nil {
		stored.Modes = stored.fieldsAsModes.modes()
	}
	return stored.State, nil
}

// fieldsAsModes is how versions 1 and 2 of the browser's storage say what the player was doing.
// A browser keeps a state with each command that it has not delivered, and with each open tab.
type fieldsAsModes struct {
	Visiting bool `json:"visiting"`
	Entry    *struct {
		entry.Entry
		Aside bool `json:"aside"`
	} `json:"entry"`
	Correction *entry.Correction `json:"correction"`
}

func (f fieldsAsModes) modes() modeStack {
	modes := modeStack{playing{}}
	if f.Visiting {
		modes[0] = visiting{}
	}
	if f.Entry != nil && !f.Entry.Aside {
		modes = append(modes, entering{f.Entry.Entry})
	}
	if f.Correction != nil {
		modes = append(modes, correcting{*f.Correction})
	}
	return modes
}

// storedMode is a mode in JSON.
type storedMode struct {
	Name  protocol.Mode   `json:"name"`
	State json.RawMessage `json:"state"`
}

var modeParsers = map[protocol.Mode]func([]byte) (mode, error){
	protocol.Playing:    parseMode[playing],
	protocol.Visiting:   parseMode[visiting],
	protocol.Revisiting: parseMode[revisiting],
	protocol.Puzzling:   parseMode[puzzling],
	protocol.Learning:   parseMode[learning],
	protocol.Reviewing:  parseMode[reviewing],
	protocol.Explaining: parseMode[explaining],
	protocol.Entering:   parseMode[entering],
	protocol.Checking:   parseMode[checking],
	protocol.Correcting: parseMode[correcting],
}

func parseMode[M mode](text []byte) (mode, error) {
	var m M
	err := json.Unmarshal(text, &m)
	return m, err
}

func (stack modeStack) MarshalJSON() ([]byte, error) {
	stored := make([]storedMode, len(stack))
	for i, m := range stack {
		state, err := json.Marshal(m)
		if err != nil {
			return nil, err
		}
		stored[i] = storedMode{m.name(), state}
	}
	return json.Marshal(stored)
}

func (stack *modeStack) UnmarshalJSON(text []byte) error {
	var stored []storedMode
	if err := json.Unmarshal(text, &stored); err != nil {
		return err
	}
	*stack = nil
	for _, each := range stored {
		parse, known := modeParsers[each.Name]
		if !known {
			return fmt.Errorf("no mode is called %.20q", each.Name)
		}
		m, err := parse(each.State)
		if err != nil {
			return err
		}
		*stack = stack.with(m)
	}
	return nil
}
