package entry

import (
	"encoding/json"
	"slices"

	"github.com/patience/patience/internal/record"
)

// maxDrafts is room for a layout and a redeal of each game. Older drafts are forgotten.
const maxDrafts = 4

// Drafts are the entries that have cards but are not complete, the latest first. A face keeps
// them as text among its preferences, so that they outlast the game on the table and the program.
type Drafts []draft

type draft struct {
	Entry
	// Cancelled drafts wait to be begun again. The others come back by themselves with their game.
	Cancelled bool `json:"cancelled,omitempty"`
}

// ParseDrafts reads what String wrote. Anything else holds no drafts.
func ParseDrafts(text string) Drafts {
	var drafts Drafts
	if json.Unmarshal([]byte(text), &drafts) != nil {
		return nil
	}
	return drafts
}

func (d Drafts) String() string {
	if len(d) == 0 {
		return ""
	}
	text, _ := json.Marshal(d) // A draft holds only plain data.
	return string(text)
}

func (e Entry) asksSameAs(other Entry) bool {
	return e.Move == other.Move && e.Hinted == other.Hinted && e.Position == other.Position && e.Setup.Identity() == other.Setup.Identity()
}

// With keeps an entry in place of any earlier draft of it. One with no cards is not worth keeping.
func (d Drafts) With(e Entry, cancelled bool) Drafts {
	drafts := slices.DeleteFunc(slices.Clone(d), func(old draft) bool { return old.asksSameAs(e) })
	if len(e.Cards) > 0 {
		drafts = slices.Insert(drafts, 0, draft{e.CancelCorrection(), cancelled})
	}
	return drafts[:min(len(drafts), maxDrafts)]
}

// Continue returns the draft of an entry that is being begun, or else the entry itself.
func (d Drafts) Continue(t *record.Table, e Entry) Entry {
	for _, old := range d {
		if old.asksSameAs(e) && old.Fits(t) {
			return old.Entry
		}
	}
	return e
}

// Interrupted returns the entry that was under way when the player last left a table's kind of game.
func (d Drafts) Interrupted(t *record.Table) (Entry, bool) {
	for _, old := range d {
		otherGame := old.IsLayout() && old.Setup.Game != t.Setup().Game
		if !old.Cancelled && !otherGame && old.Fits(t) {
			return old.Entry, true
		}
	}
	return Entry{}, false
}
