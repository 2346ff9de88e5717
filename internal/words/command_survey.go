package words

import "fmt"

// What survey says of its flags.
const (
	FlagSurveyPlayer     = "the `PLAYER`: solver (the default; sees every card), fair (the coach), method, method-undo (Gaps), method-seven (the Cartwheel), book or random; or a name for the bot"
	SurveyNameTheDeals   = "name the deals, as in --deals 1-1000"
	SurveyNameTheFile    = "name a file for the results, as in --out results.jsonl; --json prints them too"
	SurveyGiveBotCommand = "give the bot's command, as in --bot 'python3 example.py'"
	SurveyNodesUnused    = "--nodes limits only the solver"
	SurveyEmptyShard     = "this shard has none of the deals"
)

// SurveyLimitsUnused warns of limits that a player does not heed.
func SurveyLimitsUnused(player string) string {
	return fmt.Sprintf("--time and --nodes limit only the solver; the player %s has fixed budgets", player)
}

// SurveyUnknownPlayer refuses the value of --player.
func SurveyUnknownPlayer(name, known string) string {
	return fmt.Sprintf("no --player is called %.40q; choose from %s, or give a --bot", name, known)
}

// SurveyRemovedTornLine reports the repair of a file that is resumed.
func SurveyRemovedTornLine(path string, line int) string {
	return fmt.Sprintf("%s, line %d: removed a last line that was cut short", path, line)
}

// SurveyResuming says how much of a survey is left.
func SurveyResuming(path string, left, deals int64) string {
	return fmt.Sprintf("resuming %s: %s of %s to do", path, Number(left), Count(deals, "deal"))
}

// SurveyKeepsBotsGames follows SurveyResuming for a bot, whose code the file cannot know.
const SurveyKeepsBotsGames = "the games in that file are not played again, so give a bot that has changed a new file"

// SurveyBotCircled warns of the first game that reached the limit on moves.
func SurveyBotCircled(deal uint32, limit int64) string {
	return fmt.Sprintf("deal %d reached %s moves and counts as lost; the bot may be moving a 2 to and fro in the first column", deal, Number(limit))
}

// SurveyStoppedByFault adds how to go on after a player's fault.
func SurveyStoppedByFault(fault error, left int64) error {
	return fmt.Errorf("%w\nthe finished games are kept, and the same command resumes, with %s to do", fault, Count(left, "deal"))
}

// SurveyInterrupted says how to go on after Ctrl-C.
func SurveyInterrupted(left int64) string {
	return fmt.Sprintf("interrupted with %s to do; the same command resumes", Count(left, "deal"))
}
