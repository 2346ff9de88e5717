package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/puzzle"
)

// A puzzle of the method's course is a position where one rule decides. The method wins from there,
// and the move that it would make without that rule is proved to lose.
type courseRule struct {
	name string
	// find returns a deal's last puzzle for the rule, if it has one of fewer moves than that.
	find func(deal uint32, fewerThan int) (game.Puzzle, bool)
	// prove says why a puzzle is not one for the rule, if it is not. It returns the move that loses.
	prove func(game.Puzzle) (string, error)
}

const (
	courseLevel = 1 // as each puzzle is about one decision
	// A rule's search ends with a puzzle of so few moves, or else keeps the shortest of all its deals.
	shortEnough     = 24
	mostCourseMoves = 200
)

func courseRules(g game.Game) []courseRule {
	if g.About().Name == "gaps" {
		return gapsCourse()
	}
	return wheelCourse()
}

// addCourse prints the data of a puzzle for each rule, from so many deals.
func addCourse(out io.Writer, g game.Game, deals uint32) error {
	var data []byte
	var used []uint32
	for _, rule := range courseRules(g) {
		var best game.Puzzle
		length := mostCourseMoves
		for deal := uint32(puzzle.FirstDeal); deal < puzzle.FirstDeal+deals && length > shortEnough; deal++ {
			if p, found := rule.find(deal, length); found && !slices.Contains(used, deal) {
				best, length = p, len(p.Solution)
			}
		}
		if best.Solution == nil {
			return fmt.Errorf("none of the %d deals has a puzzle for %q", deals, rule.name)
		}
		log.Printf("%s: deal %d, %d moves after %d", rule.name, best.Setup.Deal, length, len(best.Moves))
		used = append(used, best.Setup.Deal)
		best.Level = courseLevel
		var err error
		if data, err = puzzle.Append(data, g, best); err != nil {
			return err
		}
	}
	_, err := out.Write(data)
	return err
}

// checkCourse proves that each puzzle of the method's course is one for its rule, and prints the move that loses.
func checkCourse(out io.Writer, g game.Game) error {
	rules, numbers := courseRules(g), g.Puzzles().MethodCourse().Numbers()
	if len(rules) != len(numbers) {
		return fmt.Errorf("the method's course has %d puzzles for %d rules", len(numbers), len(rules))
	}
	fmt.Fprintln(out, "\npuzzle  rule              moves  the method's move  the move that loses")
	for i, rule := range rules {
		p, err := g.Puzzles().Get(numbers[i])
		if err != nil {
			return err
		}
		losing, err := rule.prove(p)
		if err != nil {
			return fmt.Errorf("puzzle %d is not one for %q: %w", p.Number, rule.name, err)
		}
		fmt.Fprintf(out, "%6d  %-16s  %5d  %-17s  %s\n", p.Number, rule.name, len(p.Solution), p.Solution[0], losing)
	}
	return nil
}

// These are the ways in which a position fails to be a puzzle for a rule.
var (
	errUndecided    = errors.New("the rule does not decide its first move")
	errNotTheMethod = errors.New("its solution is not the method's win")
	errUnproved     = errors.New("the other move is not proved to lose")
)
