package coach

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/odds"
	"github.com/patience/patience/gaps/method"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/games/gaps/keyreason"
)

// Aim says who will play the rest of the game. It matters when no win is in sight and a
// redeal is left, because the redeal that suits the coach is a poor one for a person.
type Aim int

// The aims.
const (
	Coached Aim = iota // every later move will be the coach's too
	Solo               // a person plays on alone, about as well as the method does
)

// ChanceSolo is Chance for the method: an estimate of how often it wins if the tableau is redealt as it stands.
func ChanceSolo(t gaps.Tableau) float64 { return odds.SoloChance(t) }

func chances(t gaps.Tableau) finding.Chances {
	return finding.Chances{Solo: ChanceSolo(t), Coached: Chance(t)}
}

// withAim takes the hint for the aim Coached, and returns the one for the coach's own aim.
func (c *Coach) withAim(now gaps.Tableau, coached Hint) Hint {
	redealLeft := now.RedealsLeft() > 0
	if now.Blocked() || c.Aim == Coached && (coached.Sure || !redealLeft) {
		return coached
	}
	line, end := bestForMethod(now)
	switch {
	case end.Won() && c.Aim == Solo:
		return lineHint(end, line)
	case coached.Sure:
		return methodFirst(now, coached)
	case end.Won() || !redealLeft:
		return coached
	case c.Aim == Solo:
		return soloHint(now, end, line[0]).differingFrom(coached.Move, Solo)
	}
	return coached.differingFrom(line[0], Coached)
}

// methodFirst begins a winning hint with the method's move, if the same moves still win in that order.
func methodFirst(now gaps.Tableau, win Hint) Hint {
	choice, _ := method.Choose(now)
	at := slices.Index(win.Plan, choice.Move)
	if win.Move == choice.Move || at < 0 {
		return win
	}
	line := slices.Concat([]gaps.Move{choice.Move, win.Move}, win.Plan[:at], win.Plan[at+1:])
	if end, err := now.Imagine(0).Replay(line); err == nil && end.Won() {
		return lineHint(end.Tableau, line)
	}
	return win
}

// bestForMethod tries each move that the method allows, plays on from it by the method, and returns the line
// that ends best. The method's own move is among them and wins a tie, so to take the advice costs it nothing.
func bestForMethod(now gaps.Tableau) (line []gaps.Move, end gaps.Tableau) {
	line, end = playByMethod(now)
	own := line[0]
	for _, m := range method.Moves(now) {
		if m == own || end.Won() {
			continue
		}
		rest, otherEnd := playByMethod(keyreason.After(now, m))
		if otherEnd.Won() || soloWorth(otherEnd) > soloWorth(end) {
			line, end = slices.Insert(rest, 0, m), otherEnd
		}
	}
	return line, end
}

func playByMethod(t gaps.Tableau) ([]gaps.Move, gaps.Tableau) {
	line, _ := method.Printed().PlayTableau(t)
	end, _ := t.Imagine(0).Replay(line)
	return line, end.Tableau
}

func soloWorth(t gaps.Tableau) int32 { return odds.SoloLogOdds(t.Rules(), t.Runs(), t.Ranks()) }

// soloHint has no plan, as the rest is the player's own.
func soloHint(now, end gaps.Tableau, move gaps.Move) Hint {
	own, why := MethodFinding(now, 0)
	alone := finding.PlayOnAlone{Better: own != move, InRuns: total(end.Runs()), Chances: chances(end)}
	if !alone.Better {
		alone.Method = why.Fact
	}
	hint := newHint(move, alone)
	hint.Chance = alone.Chances.Coached
	hint.ChanceSolo = alone.Chances.Solo
	return hint
}

// differingFrom adds to a hint for one aim the move for the other, if that is not the same.
func (h Hint) differingFrom(other gaps.Move, aim Aim) Hint {
	if other == h.Move {
		return h
	}
	differ := finding.AimsDiffer{Reason: h.why.Fact, Solo: aim == Solo, Other: other.Card()}
	if differ.Other.Rank() == card.Two {
		differ.ToRow = other.Row() + 1
	}
	h.OtherAim = other
	h.explain(differ)
	return h
}
