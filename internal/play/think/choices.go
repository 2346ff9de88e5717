package think

import (
	"context"
	"slices"
	"strings"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

var (
	verdictOrder = []search.Verdict{search.Winnable, search.Unwinnable, search.Unknown}
	verdictMarks = map[search.Verdict]protocol.Mark{search.Winnable: protocol.Advised, search.Unwinnable: protocol.Blunder}
)

// choices gives every move its verdict.
func (r Request) choices(ctx context.Context) (Result, error) {
	all, err := analysis.Choices(ctx, r.coach(), r.Table)
	if err != nil {
		return Result{}, err
	}
	slices.SortStableFunc(all, func(a, b analysis.Choice) int {
		return slices.Index(verdictOrder, a.Verdict) - slices.Index(verdictOrder, b.Verdict)
	})
	view := r.Table.Position().View(game.Aids{})
	return Result{Say: &protocol.Speech{Title: words.HeadingAllMoves, Text: listChoices(view, all), Marks: markChoices(view, all)}}, nil
}

// listChoices gives the winning moves one line, and the others a line for each reason.
func listChoices(view game.View, all []analysis.Choice) string {
	var lines []string
	for remaining := slices.Clone(all); len(remaining) > 0; {
		first := remaining[0]
		alike := func(c analysis.Choice) bool {
			return c.Verdict == first.Verdict && (c.Verdict == search.Winnable || c.Why.Fact == first.Why.Fact)
		}
		var labels []string
		for _, c := range remaining {
			if alike(c) {
				labels = append(labels, view.Offered(c.Move).Label)
			}
		}
		line := words.HelpMovesAlike(words.MoveVerdict(first.Verdict), labels)
		if first.Verdict != search.Winnable {
			line = words.Paragraph(line, words.Say(first.Why.Fact))
		}
		lines = append(lines, line)
		remaining = slices.DeleteFunc(remaining, alike)
	}
	return strings.Join(lines, "\n")
}

// markChoices marks a card only if all its moves agree.
func markChoices(view game.View, all []analysis.Choice) protocol.Marks {
	marks := protocol.Marks{}
	for _, c := range all {
		from := view.Offered(c.Move).From
		disagrees := func(other analysis.Choice) bool {
			return view.Offered(other.Move).From == from && other.Verdict != c.Verdict
		}
		mark, marked := verdictMarks[c.Verdict]
		if marked && from != "" && !slices.ContainsFunc(all, disagrees) {
			marks[mark] = append(marks[mark], from)
		}
	}
	return marks
}
