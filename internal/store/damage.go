package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/patience/patience/internal/fileerr"
	"github.com/patience/patience/internal/record"
)

// Problem is a stored game that could not be opened.
type Problem struct {
	File    string
	MovedTo string // empty if the file was left where it is
	Cause   error
}

// Error names the file and the cause, and says what was done.
func (p Problem) Error() string {
	text := fmt.Sprintf("%s is damaged, and was set aside as %s: %v", p.File, p.MovedTo, p.Cause)
	if p.MovedTo == "" {
		text = fmt.Sprintf("%s cannot be opened, and was left as it is: %v", p.File, p.Cause)
	}
	return strings.Map(func(c rune) rune { // a file's name may hold escape codes
		if unicode.IsControl(c) {
			return ' '
		}
		return c
	}, text)
}

// Problems returns those met since it was last called. Show them after any other call.
func (s *Store) Problems() []Problem {
	s.reporting.Lock()
	defer s.reporting.Unlock()
	problems := s.problems
	s.problems = nil
	slices.SortFunc(problems, func(a, b Problem) int { return strings.Compare(a.File, b.File) })
	return problems
}

// Warnings is Problems, in words.
func (s *Store) Warnings() (warnings []string) {
	for _, problem := range s.Problems() {
		warnings = append(warnings, problem.Error())
	}
	return warnings
}

// report names a file that stays where it is only once.
func (s *Store) report(p Problem) {
	s.reporting.Lock()
	defer s.reporting.Unlock()
	if !s.reported[p.File] {
		s.reported[p.File] = p.MovedTo == ""
		s.problems = append(s.problems, p)
	}
}

// damaged is false of a file that the system will not let us read, and of one from a later version.
func damaged(err error) bool {
	_, unreadable := errors.AsType[*fs.PathError](err)
	return !unreadable && !errors.Is(err, record.ErrLaterVersion)
}

// setAside deals with a game that failed to open.
func (s *Store) setAside(id string, fault error) {
	if errors.Is(fault, fs.ErrNotExist) {
		return
	}
	if !damaged(fault) || s.locked(func() error {
		// Another copy may have mended or moved it since it was read.
		if _, err := s.replay(id); err != nil && !errors.Is(err, fs.ErrNotExist) {
			s.setAsideLocked(id, err)
		}
		return nil
	}) != nil {
		s.report(Problem{File: s.path(id), Cause: fileerr.Cause(fault)})
	}
}

// setAsideLocked reports the problem, and whether the file is now out of the way.
func (s *Store) setAsideLocked(id string, fault error) bool {
	problem := Problem{File: s.path(id), Cause: fileerr.Cause(fault)}
	folder := filepath.Join(s.dir, damagedFolder)
	if damaged(fault) && os.MkdirAll(folder, 0o700) == nil {
		to := filepath.Join(folder, id+extension)
		for copies := 2; exists(to); copies++ {
			to = filepath.Join(folder, fmt.Sprintf("%s.%d%s", id, copies, extension))
		}
		if rename(problem.File, to) == nil {
			problem.MovedTo = to
		}
	}
	s.report(problem)
	return problem.MovedTo != ""
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
