package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/patience/patience/cartwheel"
	wheelcoach "github.com/patience/patience/cartwheel/coach"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
)

// helped is a game of the method's, with hints in place of some of its moves.
type helped struct {
	result
	winKnown bool // a hint was sure of a win
}

// wantsHint says whether the move of that index, counted from 0, is to be a hint's.
type wantsHint func(move int, redealt bool) bool

func never(int, bool) bool { return false }

func untilRedeal(_ int, redealt bool) bool { return !redealt }

// onceIn picks one moment among so many, the same for a deal in every run.
func onceIn(moves int, deal uint32) wantsHint {
	moment := rand.New(rand.NewPCG(uint64(deal), 1)).IntN(max(moves, 1))
	return func(move int, _ bool) bool { return move == moment }
}

// helpedPlayer plays a deal by the method, and takes the hints that it wants.
type helpedPlayer func(deal uint32, wanted wantsHint) helped

// helpedAt takes a game and rules that are known to be valid.
func helpedAt(game, rules string, nodes int64, coached bool) helpedPlayer {
	if game == "cartwheel" {
		return helpedAtCartwheel(must(cartwheel.ParseRules(rules)), nodes)
	}
	aim := coach.Solo
	if coached {
		aim = coach.Coached
	}
	return helpedAtGaps(must(gaps.ParseRules(rules)), nodes, aim)
}

func helpedAtGaps(rules gaps.Rules, nodes int64, aim coach.Aim) helpedPlayer {
	adviser := coach.Coach{Nodes: nodes, Aim: aim, Brief: true}
	return func(deal uint32, wanted wantsHint) (game helped) {
		p := must(gaps.Deal(deal, rules, gaps.MaxRanks))
		seen := []gaps.Tableau{p.Tableau}
		var plan []gaps.Move
		for move, ok := coach.Method(seen); ok; move, ok = coach.Method(seen) {
			if wanted(game.moves, p.RedealsLeft() < rules.Redeals) {
				hint := must(adviser.Hint(context.Background(), seen, plan))
				move, plan = hint.Move, hint.Plan
				game.winKnown = game.winKnown || hint.Sure
			}
			p = must(p.Play(move))
			seen = append(seen, p.Tableau)
			game.moves++
		}
		game.won = p.Won()
		return game
	}
}

func helpedAtCartwheel(rules cartwheel.Rules, nodes int64) helpedPlayer {
	adviser := wheelcoach.Coach{Nodes: nodes}
	return func(deal uint32, wanted wantsHint) (game helped) {
		p := cartwheel.Deal(deal, rules)
		for move, ok := wheelcoach.Method(p.Wheel); ok; move, ok = wheelcoach.Method(p.Wheel) {
			if wanted(game.moves, false) {
				hint := must(adviser.Hint(context.Background(), p.Wheel, nil))
				move, game.winKnown = hint.Move, hint.Sure
			}
			p = must(p.Play(move))
			game.moves++
		}
		game.won = p.Won()
		return game
	}
}

// printHarm sets the method with hints beside the method alone. The games in which a hint knew a win are given apart.
func (play helpedPlayer) printHarm(first, deals uint32, allHints bool) {
	alone, withHints := map[bool][]result{}, map[bool][]result{}
	for deal := first; deal < first+deals; deal++ {
		unhelped := play(deal, never)
		wanted := onceIn(unhelped.moves, deal)
		if allHints {
			wanted = untilRedeal
		}
		game := play(deal, wanted)
		alone[game.winKnown] = append(alone[game.winKnown], unhelped.result)
		withHints[game.winKnown] = append(withHints[game.winKnown], game.result)
	}
	for _, known := range []bool{false, true} {
		if games := len(alone[known]); games > 0 {
			name := fmt.Sprintf("win known: %-5v %5d games, %d wins to %d", known, games, wins(alone[known]), wins(withHints[known]))
			printChange(name, alone[known], withHints[known])
		}
	}
}
