package words

import (
	"fmt"
	"strconv"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// NoSuchAim refuses a word that is not an aim.
func NoSuchAim(name string) string {
	return fmt.Sprintf("no aim is called %.20q; choose from solo, coached", name)
}

// Chances says whose each chance is: "about 12% for you alone, by the method, and about 86% with the coach".
func Chances(c finding.Chances) string {
	return fmt.Sprintf("%s for you alone, by the method, and %s with the coach", Chance(c.Solo), Chance(c.Coached))
}

func methodClause(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.ByMethod:
		if f.Why == nil {
			return "it is the method's move"
		}
		return "by the method, " + Clause(f.Why)
	case finding.FollowsGap:
		return followingGap(f.Line) + " " + whatLineDoes(f)
	case finding.MethodWins:
		return Clause(f.Method) + "; " + Clause(f.Coach)
	case finding.PlayOnAlone:
		return playOnAlone(f)
	case finding.AimsDiffer:
		return Clause(f.Reason) + "; " + otherAim(f)
	}
	return ""
}

func followingGap(line []card.Card) string {
	if len(line) == 1 {
		return "moving " + line[0].Symbol()
	}
	return "following the gap with " + And(Symbols(line))
}

func whatLineDoes(f finding.FollowsGap) string {
	cards := And(Symbols(f.Cards))
	var numbers []string
	for _, row := range f.Rows {
		numbers = append(numbers, "row "+strconv.Itoa(row))
	}
	rows := And(numbers)
	switch f.Rule {
	case finding.RuleRun:
		return "adds " + cards + " to the runs"
	case finding.RuleNextPlace:
		return "leaves the next place ready in " + rows
	case finding.RuleSecondPlace:
		return "leaves the second place after the run ready in " + rows
	case finding.RuleLiveGap:
		return "leaves " + Count(f.Count, "live gap")
	case finding.RuleDyingGap:
		return "leaves fewer gaps about to die behind a king"
	case finding.RuleParkedKing:
		return "leaves " + cards + " in the last column, where no gap can die behind a king"
	}
	return "keeps play going longest"
}

func playOnAlone(f finding.PlayOnAlone) string {
	clause := "no win is in sight here"
	if f.Better {
		clause += ", and this sets the method up for a better redeal than its own move would"
	} else if f.Method != nil {
		clause += "; " + Clause(f.Method)
	}
	return fmt.Sprintf("%s; playing on keeps %s at the redeal, for a chance of %s", clause, Count(f.InRuns, "card"), Chances(f.Chances))
}

func otherAim(f finding.AimsDiffer) string {
	move := "redeal now"
	if f.Other != card.None {
		move = "move " + f.Other.Symbol()
	}
	if f.ToRow > 0 {
		move += " to row " + strconv.Itoa(f.ToRow)
	}
	if f.Solo {
		return "the aims differ: if the coach were to make every later move, it would " + move
	}
	return "the aims differ: if you mean to play on alone, " + move
}

var methodRules = map[finding.MethodRule]string{
	finding.RuleFollowGaps:  "to follow each gap",
	finding.RuleKeepTwos:    "never to move a 2 that heads a run",
	finding.RuleRedealLast:  "to redeal only when no card can move",
	finding.RuleRun:         "to lengthen runs",
	finding.RuleNextPlace:   "to get the place after each run ready",
	finding.RuleSecondPlace: "to get the second place after each run ready",
	finding.RuleLiveGap:     "to keep gaps alive",
	finding.RuleDyingGap:    "to look out for dying gaps",
	finding.RuleParkedKing:  "to park kings in the last column",
	finding.RuleReserved:    "never to give the Hub a reserved card",
	finding.RuleHubsPick:    "to give the Hub the card that its Spoke needs least",
	finding.RuleHeapToSpoke: "to play the heap's card to its Spoke first",
	finding.RuleHeapToHub:   "to play the heap's card when it is the Hub's pick",
	finding.RuleRimsBuild:   "to build on a Spoke before the Hub, from the lowest rim place",
	finding.RuleBuild:       "to build when the score allows",
	finding.RuleHoldBack:    "to hold a build back until the heap's card is worth it",
}

// MethodRule says what a rule of the method tells a player: "to keep gaps alive".
func MethodRule(rule finding.MethodRule) string { return methodRules[rule] }

// methodsRescue follows the sentence that names a move which would have kept the win.
func methodsRescue(stage finding.Stage) string {
	by, found := stage.Method.Fact.(finding.ByMethod)
	if !found {
		return ""
	}
	rule := "Its rule is " + MethodRule(by.Rule) + "."
	if stage.Method.Move == stage.Instead {
		return Paragraph("The method makes that move too.", rule)
	}
	return Paragraph("The method would have "+movePlayed(stage.Method.Move)+", which also keeps the win.", rule)
}

// whyWanted says what the rim would gain from the heap's card, or why it would gain little.
func whyWanted(h finding.HeapCard) string {
	name, rank := h.Card.Symbol(), h.Card.Rank()
	var gains []string
	if h.NearSpoke {
		gains = append(gains, fmt.Sprintf("it is only %s above its Spoke", Count(h.AboveSpoke, "rank")))
	}
	if h.MissingRank {
		gains = append(gains, fmt.Sprintf("the rim has no %v for the Hub", rank))
	}
	if h.DueOnHub && h.MissingRank {
		gains[len(gains)-1] += ", which takes one soon"
	}
	if len(gains) > 0 {
		return name + " is wanted, as " + And(gains)
	}
	lacks := []string{"no Spoke needs this copy"}
	if h.AboveSpoke > 0 {
		lacks[0] = fmt.Sprintf("it is %d ranks above its Spoke", h.AboveSpoke)
	}
	if h.Reserved {
		lacks = append(lacks, "its twin is on the Hub")
	} else {
		lacks = append(lacks, fmt.Sprintf("the rim has another %v for the Hub", rank))
	}
	return name + " is not much wanted, as " + And(lacks)
}

// weighHeapCard explains letting the heap's card into the rim, or not. It owns
// up where the card alone would argue the other way.
func weighHeapCard(h finding.HeapCard, letIn bool) string {
	switch wanted := h.NearSpoke || h.MissingRank; {
	case wanted == letIn:
		return whyWanted(h)
	case letIn:
		return fmt.Sprintf("%s, but building now looks better, with %s in hand", whyWanted(h), Count(h.InHand, "build"))
	}
	return whyWanted(h) + ", but a better card may come"
}

// The help for each command's --aim.
const (
	FlagHintAim  = "the `AIM` when no win is in sight: solo, to play on alone (the default), or coached (the default with --play)"
	FlagSolveAim = "the `AIM` of the best way to a redeal: coached (the default), or solo, to play on alone"
	FlagPlayAim  = "the `AIM` of hints: solo, to play on alone, or coached (default: as last chosen, and at first solo)"
)

// The setting of the aim at a table.
const (
	SettingAim      = "Hints aim for"
	SettingAimAbout = "With no win in sight: solo finds the best redeal for you to play on alone, and coached the best for the coach."
)
