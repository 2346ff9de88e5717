package words

// The help of the export command.
const (
	UsageExportShort = "Write all your games to standard output"
	UsageExportLong  = "Write all your games to standard output, one record after another, the oldest\nfirst. Both import and replay read the result."
)

// The help of the games command.
const (
	UsageGamesShort = "List your games"
	UsageGamesLong  = `List your games, the newest first. Deals in which no move was made are left out.
A game's id, a unique start of it, or "last" serves wherever a record is read.`
)

// The help of the hint command.
const (
	UsageHintShort = "Suggest the next move, from what a player can see"
	UsageHintLong  = `Suggest the next move, with a reason. The coach knows what a player with perfect
memory has seen, and nothing of the pack's order or of a coming redeal.

In Gaps the reason says whether this moment matters: which moves would do as
well, or which card must wait, and for what.

When no win is in sight and a redeal is left, --aim says who will play the rest:
you alone (solo), or the coach (coached). A single hint is solo, and --play is
coached, so the two may name different moves.

With --all it marks every legal move: wins, loses (only with a proof) or not
known. For Gaps that is of the tableau, without a redeal.

With --play it prints the record with that move made and the coach's plan and wins kept,
so that the next hint goes on with the same plan. The file itself is not changed.`
)

// The help of the import command.
const (
	UsageImportShort = "Merge exported games into your history"
	UsageImportLong  = `Merge records, or a link, into your history. A game that you already have is not
doubled, and one that was played on elsewhere is brought up to date. Any set of
exports gives the same history, in any order.`
)

// The help of the puzzle command.
const (
	UsagePuzzleShort = "Print a numbered puzzle"
	UsagePuzzleLong  = `Print a numbered puzzle: a position near the end of a deal, which careless play
loses. Its level, from 1 to 5, is the number of real decisions in it. The first few
are a course, with one idea each. To play one, use 'patience play GAME --puzzle N'.`
)

// The help of the replay command.
const (
	UsageReplayShort = "Check a record and print where it stands"
	UsageReplayLong  = `Check every move of a record, and print where the game stands. A file of several
records gets one result each; a faulty one is named, and the rest are still read.`
)

// The help of the report command.
const (
	UsageReportShort = "Turn survey files into win rates with intervals"
	UsageReportLong  = `Merge survey files, counting each deal once, and print the win rate of each
game, rule set and player with its 95% Wilson interval. Unknown deals count as
lost for the interval's lower end, and as won for its upper.

To compare two rule sets or players, use --compare: on the same deals it can
show a difference that their two intervals would hide.`
)

// The help of the review command.
const (
	UsageReviewShort = "Find where a game was lost, and what would have won"
	UsageReviewLong  = `Find the move after which a game could no longer be won, and one that kept the
win. Gaps is reviewed tableau by tableau, each without its redeal. The review of
a Cartwheel looks at the face-down pack.`
)

// The help of the patience command.
const (
	UsagePatienceShort = "Play and solve Gaps and The Cartwheel"
	UsagePatienceLong  = `Play and solve two games of patience: Gaps and The Cartwheel.

With no command, patience opens the table in your browser. Games are saved as
you play, in the folder that PATIENCE_HOME names or else the platform's own.`
)

// The help of the rules command.
const (
	UsageRulesShort = "Explain how to play, and list the rule sets"
)

// The help of the serve command.
const (
	UsageServeShort = "Play at the browser table"
	UsageServeLong  = `Serve the browser table and open it, which is also what patience does with no
command. It shares its games with the terminal table. If another patience is
already serving at the address, that one is opened instead.`
)

// The help of the solve command.
const (
	UsageSolveShort = "Say whether a game can be won, and how"
	UsageSolveLong  = `Say whether a game can be won, and how. The solver sees every card, even those
of the pack or of a coming redeal. "winnable" comes with moves that have been
replayed, "unwinnable" is a proof, and "unknown" names the limit that was met.

A Gaps layout with no deal number is taken for real cards, so the answer is of the
tableau in view. If that is lost, it gives the moves to the best redeal and its
chance or, with no redeal left, the moves that bring the most cards into runs.

A Gaps win without a redeal comes with its key: the moves of the 2s and the cards
that must wait, with which any order of play wins. --key spends the limits on a win
with a smaller key, and --shortest on one of fewer moves.`
)

// The help of the survey command.
const (
	UsageSurveyShort = "Measure how often a game is won, over many deals"
	UsageSurveyLong  = `Run the solver or a player over a list of deals, and append one JSON line for
each to a file that "patience report" reads.

The same command again resumes, however the last run ended. With larger limits
it retries only the deals that are still unknown.

A --bot is started once for each thread. For each move it is sent a line of
JSON, as from "replay --json" but with no hidden card, and it answers with a
line that holds one of the "legal" moves. It has --time for each answer.`
)

// The help of the play command.
const (
	UsagePlayShort = "Play at the terminal table"
	UsagePlayLong  = `Play at the terminal table. With no START, go on with the game in hand, or deal
a new one if there is none. Every move is saved as it is made.`
)

// The help of the stats command.
const (
	UsageStatsShort = "Show your statistics"
	UsageStatsLong  = `Show your statistics for each game and rule set. A deal counts once, however
often it is undone or played again. One that is proved impossible is not a loss.

--since leaves out the deals begun before a date, this once. --afresh does so from
now on, at the tables too. No game is deleted, and --afresh=never undoes it.`
)

// The headings of the groups of commands.
const (
	UsageGroupPlaying = "Playing:"
	UsageGroupDeals   = "Deals and records:"
	UsageGroupRates   = "Win rates:"
	UsageGroupHistory = "Your history:"
)

// The help of deal.
const (
	UsageDealShort = "Print a layout"
	UsageDealLong  = "Print a layout: the rows of Gaps, or the Cartwheel's rim and then its pack, the\nnext card first."
	FlagDealRecord = "print a record, which hint, replay and review take"
)

// UsagePatienceExamples ends the help of the program itself.
const UsagePatienceExamples = `  patience                         play in the browser
  patience play gaps --daily       play today's deal in the terminal
  patience rules cartwheel         learn a game
  patience solve gaps layout.txt   can the cards on my table be won?`
