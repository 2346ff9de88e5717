package history

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/patience/patience/internal/fileerr"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Problem is a stored game that could not be opened.
type Problem struct {
	Name    string // as its Storage gives it
	MovedTo string // empty if the game was left where it is
	Cause   error
}

// Error names the game and the cause, and says what was done.
func (p Problem) Error() string { return words.StoredGameProblem(p.Name, p.MovedTo, p.Cause.Error()) }

type problemLog struct {
	sync.Mutex
	unsaid []Problem
	named  map[string]bool // the games that stay where they are, each of which is named only once
}

// Problems returns those met since it was last called. Show them after any other call.
func (h *History) Problems() []Problem {
	h.problems.Lock()
	defer h.problems.Unlock()
	problems := h.problems.unsaid
	h.problems.unsaid = nil
	slices.SortFunc(problems, func(a, b Problem) int { return strings.Compare(a.Name, b.Name) })
	return problems
}

// Warnings is Problems, in words.
func (h *History) Warnings() (warnings []string) {
	for _, problem := range h.Problems() {
		warnings = append(warnings, problem.Error())
	}
	return warnings
}

func (h *History) report(id, movedTo string, fault error) {
	h.problems.Lock()
	defer h.problems.Unlock()
	if h.problems.named[id] {
		return
	}
	h.problems.named[id] = movedTo == ""
	h.problems.unsaid = append(h.problems.unsaid, Problem{h.storage.Name(id), movedTo, fileerr.Cause(fault)})
}

// isDamage is false of a game that the system will not let us read, and of one from a later version.
func isDamage(fault error) bool {
	_, unread := errors.AsType[unreadable](fault)
	return !unread && !errors.Is(fault, record.ErrLaterVersion)
}

// setAside deals with a game that failed to open.
func (h *History) setAside(id string, fault error) {
	if errors.Is(fault, fs.ErrNotExist) {
		return
	}
	if !isDamage(fault) {
		h.report(id, "", fault)
		return
	}
	err := h.storage.Lock(func() error {
		// Another copy of the program may have mended or moved it since it was read.
		if _, err := h.replay(id); err != nil && !errors.Is(err, fs.ErrNotExist) {
			h.setAsideLocked(id, err)
		}
		return nil
	})
	if err != nil {
		h.report(id, "", fault)
	}
}

// setAsideLocked reports the problem, and whether the game is now out of the way.
func (h *History) setAsideLocked(id string, fault error) bool {
	movedTo := ""
	if isDamage(fault) {
		movedTo = h.storage.SetAside(id)
	}
	h.report(id, movedTo, fault)
	return movedTo != ""
}
