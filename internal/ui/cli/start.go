package cli

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	gapsgame "github.com/patience/patience/internal/games/gaps"
	"github.com/patience/patience/internal/picture"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// startHelp explains START, for the commands that take one.
const startHelp = `

START is --deal N, --daily, --winnable, --difficulty GRADE, --random, --pysol
NUMBER, a link from the browser table, or a file (- for standard input) that holds
a layout, a record or a picture of Gaps (PNG, JPEG or WebP). A record starts after
its last move. Beside a Gaps layout, --deal N chooses the redeals, and --real has
them asked for.`

const today = "today"

// startFlags are the ways to say which cards a game starts from.
type startFlags struct {
	cmd        *cobra.Command
	rules      *game.Setup
	deal       uint32
	daily      string
	difficulty game.Difficulty
	winnable   bool
	random     bool
	pysol      string
	// read takes the file, if that is the start.
	read func(game.Game, io.Reader, game.Setup) (*record.Table, error)
	// showsDoubts is set by a command that names a picture's doubtful places itself. Any other refuses such a picture.
	showsDoubts bool
	// picture is what was read, if the start was a picture.
	picture *picture.Reading
}

func addStartFlags(cmd *cobra.Command) *startFlags {
	f := &startFlags{cmd: cmd, read: games.Read}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(parsed[uint32]{value: &f.deal, parse: analysis.ParseDeal}, "deal", words.FlagDeal)
	flags.Var(parsed[string]{value: &f.daily, parse: parseDate}, "daily", words.FlagDaily)
	flags.Lookup("daily").NoOptDefVal = today
	flags.BoolVar(&f.winnable, "winnable", false, words.FlagWinnable)
	flags.Var(parsed[game.Difficulty]{value: &f.difficulty, parse: game.ParseDifficulty},
		"difficulty", words.FlagDifficulty)
	flags.BoolVar(&f.random, "random", false, words.FlagRandom)
	flags.StringVar(&f.pysol, "pysol", "", words.FlagPySol)
	completeFlag(cmd, "difficulty", func([]string) []string {
		return []string{string(game.Easy), string(game.Medium), string(game.Hard)}
	})
	f.rules = addRuleFlags(cmd)
	addLayoutFlags(cmd, f.rules)
	cmd.ValidArgsFunction = completeGameAndFile
	return f
}

// addLayoutFlags adds the flags that say more of a layout, which fill in a setup.
func addLayoutFlags(cmd *cobra.Command, setup *game.Setup) {
	cmd.Flags().Var(parsed[*int]{value: &setup.RedealsLeft, parse: parseRedealsLeft},
		"redeals-left", words.FlagRedealsLeft)
	cmd.Flags().BoolVar(&setup.Real, "real", false, words.FlagReal)
}

func parseRedealsLeft(text string) (*int, error) {
	left, err := strconv.Atoi(text)
	if err != nil || left < 0 {
		return nil, errors.New(words.GiveRedealsLeft)
	}
	return &left, nil
}

func parseDate(text string) (string, error) {
	if text == today {
		return time.Now().Format(time.DateOnly), nil
	}
	_, err := analysis.ParseDay(text)
	return text, err
}

// named lists the starts that were given, leaving out any that another one includes.
func (f *startFlags) named(files []string) []string {
	var starts []string
	add := func(name string, given bool) {
		if given {
			starts = append(starts, name)
		}
	}
	add("a file", len(files) > 0)
	add("--deal", f.deal != 0 && len(files) == 0)
	add("--daily", f.daily != "")
	add("--difficulty", f.difficulty != "")
	add("--winnable", f.winnable && f.daily == "" && f.difficulty == "")
	add("--random", f.random)
	add("--pysol", f.cmd.Flags().Changed("pysol"))
	return starts
}

// open lays out the one start that the flags, or else a file among the arguments, must name.
func (f *startFlags) open(game game.Game, files []string) (t *record.Table, err error) {
	setup, err := checkRules(game, f.rules)
	switch starts := f.named(files); {
	case err != nil:
		return nil, err
	case len(starts) == 0:
		return nil, misuse(words.GiveAStart)
	case len(files) > 0 && forgottenFlag(files[0]) != nil:
		return nil, forgottenFlag(files[0])
	case len(starts) > 1:
		return nil, misuse(words.TwoStarts(starts[0], starts[1]))
	case f.deal != 0 && f.rules.Real:
		return nil, misuse(words.RealCardsHaveNoDeal)
	case starts[0] == "--pysol":
		asked := *f.rules
		asked.PySol = cmp.Or(f.pysol, " ") // an empty number is refused like any other
		if t, err = record.New(game, asked); err != nil {
			return nil, usageError{err}
		}
		return t, nil
	case len(files) == 0 && (f.rules.Real || f.rules.RedealsLeft != nil):
		return nil, misuse(words.LayoutFlagsWithStart(starts[0]))
	case len(files) > 0:
		asked := *f.rules
		asked.Deal = f.deal
		err = readFile(f.cmd, files[0], func(r io.Reader) (err error) {
			t, err = f.readStart(game, r, asked)
			return err
		})
		return t, err
	case f.deal != 0:
		setup.Deal = f.deal
		return record.New(game, setup)
	}
	return analysis.FindDeal(f.cmd.Context(), game, setup, analysis.DealRequest{Daily: f.daily, Winnable: f.winnable, Difficulty: f.difficulty})
}

// readStart reads the file that is the start, and keeps what it read if that is a picture.
func (f *startFlags) readStart(g game.Game, r io.Reader, asked game.Setup) (*record.Table, error) {
	text, reading, err := pictureAsText(f.cmd, r)
	switch {
	case reading != nil && g.About().Name != (gapsgame.Game{}).About().Name:
		return nil, errors.New(words.PictureOnlyGaps)
	case err != nil && !(f.showsDoubts && reading != nil):
		return nil, err
	}
	f.picture = reading
	return f.read(g, text, asked)
}

// forgottenFlag explains a deal number or a date that was given where a file belongs.
func forgottenFlag(name string) error {
	if _, err := os.Stat(name); err == nil {
		return nil
	}
	if _, err := analysis.ParseDeal(name); err == nil {
		return misuse(words.NumberForFile(name))
	}
	if _, err := analysis.ParseDay(name); err == nil {
		return misuse(words.DateForFile(name))
	}
	return nil
}

// openArguments is open for the arguments GAME [FILE].
func (f *startFlags) openArguments(args []string) (*record.Table, error) {
	game, err := findGame(args[0])
	if err != nil {
		return nil, err
	}
	return f.open(game, args[1:])
}
