package cli

import (
	"cmp"
	"context"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/sheet"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// solving is one run of the solve command.
type solving struct {
	start          *startFlags
	deals          *batch.Deals
	limits         *limitFlags
	asJSON, boards *bool
	refine         batch.Refinements
	sheet          *bool
	aim            *game.Aim
	game           game.Game
	out            *output
}

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve GAME START|--deals LIST",
		Short: words.UsageSolveShort,
		Long:  words.UsageSolveLong + startHelp,
		Example: `  patience solve gaps --deal 1 --key --time 2s
  patience solve gaps --deal 2 --ranks 7 --shortest
  patience solve gaps layout.txt --rules one-deal --boards
  patience solve gaps layout.txt --redeals-left 0
  patience solve cartwheel --deals 1-100 --nodes 100000 --json`,
		Args: arguments(2, aGame()),
	}
	s := solving{start: addStartFlags(cmd), deals: addDealsFlag(cmd), limits: addLimitFlags(cmd), asJSON: addJSONFlag(cmd)}
	s.start.read = games.ReadToSolve
	s.sheet = cmd.Flags().Bool("sheet", false, words.FlagSolveSheet)
	s.aim = addAimFlag(cmd, words.FlagSolveAim)
	s.boards = cmd.Flags().Bool("boards", false, words.FlagSolveBoards)
	cmd.Flags().BoolVar(&s.refine.Key, "key", false, words.FlagSolveKey)
	cmd.Flags().BoolVar(&s.refine.Shortest, "shortest", false, words.FlagSolveShortest)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		s.out = newOutput(cmd)
		s.game, err = findGame(args[0])
		_, hasKeys := s.game.(game.Keyer)
		switch {
		case err != nil:
			return err
		case *s.boards && (*s.asJSON || *s.deals != nil):
			return misuse(words.BoardsFlagIsForOne)
		case s.refine.Key && !hasKeys:
			return misuse(words.KeyFlagNeedsGaps(s.game.About().Title))
		case *s.deals != nil:
			return s.solveList(cmd, args)
		}
		return s.solveOne(cmd, args)
	}
	return cmd
}

func (s *solving) solveOne(cmd *cobra.Command, args []string) error {
	t, err := s.start.open(s.game, args[1:])
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	limits := s.limits.limits()
	limits.Threads = cmp.Or(s.limits.threads, runtime.GOMAXPROCS(0))
	defer batch.HoldMemory(limits.Memory)()
	solver := t.Game().NewSolver()
	line := batch.Solve(ctx, solver, t.Position(), limits)
	line.Explain(solver, t.Position())
	line.Refine(ctx, s.game, t.Position(), limits, s.refine)
	if given := t.Metadata(); given.ClaimsALoss() {
		analysis.NoteWin(t, t.MoveCount(), line.Moves, true)
		withdrawClaims(cmd, given, t)
	}
	outlook := newOutlook(ctx, t, line, cmp.Or(*s.aim, game.Coached), limits)
	if *s.asJSON {
		s.out.json(line, outlook, struct {
			Played []string `json:"played,omitempty"`
		}{game.BareMoves(t.Moves())})
	} else if err := s.writeAnswer(t, line, outlook); err != nil {
		return err
	}
	if err := s.out.flush(); err != nil || ctx.Err() == nil {
		return err
	}
	return context.Canceled
}

func (s *solving) writeAnswer(t *record.Table, line batch.Line, outlook outlook) error {
	s.out.linef("%s", title.Heading(t))
	s.out.linef("%s", words.SolveVerdict(s.answer(line)))
	if outlook.shuffle.Invented {
		s.out.paragraph(outlook.Shuffle)
	}
	if outlook.ending != nil {
		return s.writeEnding(t, outlook)
	}
	if len(line.Moves) == 0 {
		return nil
	}
	if setup := t.Setup(); setup.Real && s.start.rules.Rules == "" && setup.Rules == "book" && s.game.About().Redeals && !*s.sheet {
		s.out.paragraph(words.WinAssumesBookRules)
	}
	obeyed := (*s.sheet && !s.refine.Key) || s.writeKey(t.Position(), line) // a sheet has room only for the moves
	s.out.linef("%s", words.IntroduceWin(s.answer(line), obeyed))
	return s.writeMoves(t, line.Moves)
}

// writeMoves shows the board, and then a line of play from it.
func (s *solving) writeMoves(t *record.Table, moves []string) error {
	now := t.Position()
	if *s.sheet {
		s.out.linef("%s", strings.Join(sheet.Lines("", now, moves)[1:], "\n"))
		return nil
	}
	s.out.linef("")
	writeBoard(s.out, "      ", now)
	for i, move := range moves {
		if i == 0 {
			s.out.linef("")
		}
		step, err := now.Play(move)
		if err != nil {
			return words.SolverMoveIllegal(i+1, move, err)
		}
		s.out.linef("%4d. %-10s %s", i+1, move, now.Describe(move))
		// Nobody could follow the moves after a redeal without seeing its cards.
		now = step.After
		if *s.boards || move == game.Redeal {
			s.out.linef("")
			writeBoard(s.out, "      ", now)
			s.out.linef("")
		}
	}
	return nil
}

func (s *solving) solveList(cmd *cobra.Command, args []string) error {
	game, setup, err := s.start.forList(args)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	job := batch.Job{
		Game: game, Setup: setup, Deals: s.deals.All(), Count: s.deals.Count(),
		Limits: s.limits.limits(), Threads: s.limits.threads, Ordered: true, Explain: true, Refine: s.refine,
	}
	tally := map[search.Verdict]int64{}
	if !*s.asJSON {
		s.out.linef("%s", title.Rules(game.About(), setup.Rules, setup.Ranks))
	}
	err = batch.Run(ctx, job, func(line batch.Line) error {
		tally[line.Verdict]++
		if *s.asJSON {
			s.out.json(line)
		} else {
			s.out.linef("%s", words.DealInList(line.Deal, s.answer(line)))
		}
		return s.out.flush()
	})
	if !*s.asJSON {
		s.out.linef("%s", words.SolveTally(tally[search.Winnable], tally[search.Unwinnable], tally[search.Unknown]))
	}
	if unwritten := s.out.flush(); unwritten != nil {
		return unwritten
	}
	return err
}
