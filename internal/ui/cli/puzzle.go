package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

func puzzleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzle GAME --number N",
		Short: words.UsagePuzzleShort,
		Long:  words.UsagePuzzleLong,
		Example: `  patience puzzle gaps --number 1
  patience puzzle cartwheel --number 12 --solution
  patience puzzle gaps --number 7 --record | patience solve gaps - --key`,
		Args:              arguments(1, aGame()),
		ValidArgsFunction: completeGame,
	}
	var number int
	cmd.Flags().Var(parsed[int]{value: &number, parse: parsePuzzleNumber}, "number", words.FlagPuzzleNumber)
	solution := cmd.Flags().Bool("solution", false, words.FlagPuzzleSolution)
	asRecord := cmd.Flags().Bool("record", false, words.FlagPuzzleRecord)
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := findGame(args[0])
		switch {
		case err != nil:
			return err
		case number == 0:
			return misuse(words.SayWhichPuzzle(g.Puzzles().Count()))
		case *asRecord && (*asJSON || *solution):
			return misuse(words.PuzzleRecordIsAlone)
		}
		p, t, err := games.OpenPuzzle(g, number)
		if err != nil {
			return usageError{err}
		}
		out := newOutput(cmd)
		switch {
		case *asJSON:
			out.json(p.Setup, puzzleLine{p.Number, p.Level, p.Idea, t.Record().String(), p.Solution})
		case *asRecord:
			fmt.Fprint(out, t.Record().String())
		default:
			writePuzzle(out, t, p, *solution)
		}
		return out.flush()
	}
	return cmd
}

type puzzleLine struct {
	Number   int      `json:"number"`
	Level    int      `json:"level"`
	Idea     string   `json:"idea,omitempty"`
	Record   string   `json:"record"`
	Solution []string `json:"solution"`
}

func parsePuzzleNumber(text string) (int, error) {
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 {
		return 0, errors.New(words.GivePuzzleNumber)
	}
	return number, nil
}

func writePuzzle(out *output, t *record.Table, p game.Puzzle, solved bool) {
	out.linef("%s", words.PuzzleOfSet(p.Number, t.Game().Puzzles().Count(), p.Level))
	out.linef("%s", title.Heading(t))
	if p.Idea != "" {
		out.paragraph(p.Idea)
	}
	out.linef("")
	writeBoard(out, "      ", t.Position())
	if heaper, ok := t.Position().(game.Heaper); ok && len(heaper.HeapFromTop()) > 0 {
		out.linef("      %s %s", words.HeapFromTopLabel, layout.Spell(heaper.HeapFromTop()))
	}
	if reserver, ok := t.Position().(game.Reserver); ok && t.Game().Puzzles().MethodCourse().Has(p.Number) {
		out.paragraph(words.PuzzleReserved(reserver.Reserved()))
	}
	if solved {
		out.linef("")
		out.paragraph(words.SolutionMoves(p.Solution))
	}
}
