package words

// The help of each flag. A word in backquotes names the value that the flag takes.
const (
	FlagDeals = "every deal in a `LIST` such as 1-100 or 58,1700-1800"

	FlagJSON  = "print one JSON object a line"
	FlagRules = "the `RULES` to play by, such as montana or book+redeals=2 (default book)"
	FlagRanks = "play Gaps with `R` ranks, from 4 to 13 (default 13)"

	FlagGamesOutcome = "only games with this `OUTCOME`: won, lost, impossible or playing"
	FlagGamesAided   = "only games played with help"
	FlagGamesUnaided = "only games played without help"
	FlagGamesDaily   = "only daily deals"
	FlagGamesLimit   = "list no more than `N` games"
	FlagGamesRules   = "only games played by these `RULES`"
	FlagGamesRanks   = "only games of Gaps with `R` ranks"

	FlagHintPlay = "print the record with the move made and the plan kept"
	FlagHintAll  = "say of every legal move whether it wins or loses"

	FlagTime    = "search each deal for at most this `TIME`, or 0 for no limit"
	FlagNodes   = "search at most `N` positions a deal, and drop the default time limit"
	FlagMemory  = "use at most this `SIZE` in the whole process"
	FlagThreads = "use `N` threads, on as many deals or on one Gaps start (default: all cores)"

	FlagPuzzleNumber   = "the puzzle numbered `N`"
	FlagPuzzleSolution = "show the solution too"
	FlagPuzzleRecord   = "print a record, which solve, hint and replay take"

	FlagReportCsv          = "print CSV"
	FlagReportSvg          = "draw the charts in this `FILE` too"
	FlagReportChart        = "the `CHART` to draw: rates, time or both"
	FlagReportCompare      = "compare two files, deal by deal"
	FlagReportPerDeal      = "print a row for each deal and player"
	FlagReportVerify       = "replay every win through the rules"
	FlagReportVerifyLosses = "prove every unwinnable deal again, within the limits below"
	FlagReportWithout      = "turn off these pruning `RULES` for it, or all"

	FlagServeAddr   = "listen on this `HOST:PORT`; port 0 takes any that is free"
	FlagServeNoOpen = "print the address, but open no browser"

	FlagSolveSheet    = "set the moves in columns, to print on one sheet"
	FlagSolveBoards   = "show the board after each move"
	FlagSolveKey      = "look for the Gaps win with the smallest key"
	FlagSolveShortest = "look for the win with the fewest moves"

	FlagSurveyOut     = "append the results to this `FILE`"
	FlagSurveyBot     = "let this shell `COMMAND` play"
	FlagSurveyShard   = "take only part `I/N` of the deals, counted from 1"
	FlagSurveyNoMoves = "leave the moves out of the file"

	FlagPlayPuzzle = "the puzzle numbered `N`; or next, day, or mistake for one of your own"
	FlagPlayPlain  = "play line by line, for screen readers and pipes"

	FlagStatsSince  = "count only the deals begun since this `DATE`"
	FlagStatsAfresh = "start afresh from now, or from a `DATE` such as --afresh=2026-01-31"
)
