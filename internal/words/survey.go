package words

import "fmt"

// These clauses refuse a list of deals.
const (
	DealsWanted         = "give a range such as 1-100, or a list such as 58,1700-1800; deal numbers run from 1 to 4294967295"
	DealsThousandsComma = "a comma parts two deals, so write a thousand as 1000"
)

// DealsBadPart refuses one part of a list of deals.
func DealsBadPart(part string, advice error) error {
	return fmt.Errorf("%.30q is no deal or range; %w", part, advice)
}

// DealsBackwards refuses a range that runs downwards.
func DealsBackwards(part string) string {
	return fmt.Sprintf("in %.30s, give the lower number first", part)
}

// DealsAmbiguous refuses a range whose commas may part deals or thousands.
func DealsAmbiguous(first, last, digits, groups string) string {
	return fmt.Sprintf(`it could be %[1]s-%[2]s%[3]s, or "%[1]s-%[2]s, %[4]s"; write one of those`, first, last, digits, groups)
}

// DealsAndMore ends a list of deals that is cut short.
func DealsAndMore(listed fmt.Stringer, more int64) string {
	return fmt.Sprintf("%v and %d more", listed, more)
}

// SurveyBadShard refuses the value of --shard.
func SurveyBadShard(text string) string {
	return fmt.Sprintf("a shard is I/N with I from 1 to N, such as 2/8, not %.40q", text)
}

// SurveyWonSoFar gives the progress bar its rate and interval.
func SurveyWonSoFar(percent, low, high float64) string {
	return fmt.Sprintf("won %s (%.1f–%.1f)", Percent(percent, 1), low, high)
}

// SurveySeries names what a win rate is about. A game that has no choice of ranks gives 0 for them.
func SurveySeries(game, rules string, ranks int, player string) string {
	if ranks == 0 {
		return fmt.Sprintf("%s (rules %s, player %s)", game, rules, player)
	}
	return fmt.Sprintf("%s (rules %s, ranks %d, player %s)", game, rules, ranks, player)
}

// SurveyUnknown counts the deals that were left undecided.
func SurveyUnknown(deals int64) string { return Number(deals) + " unknown" }

// SurveyTimeLeft gives the progress bar its estimate.
func SurveyTimeLeft(seconds float64) string { return roughDuration(seconds) + " left" }

func roughDuration(seconds float64) string {
	const minute, hour, day = 60, 60 * 60, 24 * 60 * 60
	switch s := int64(seconds + 0.5); {
	case s < minute:
		return fmt.Sprintf("%ds", s)
	case s < hour:
		return fmt.Sprintf("%dm%02ds", s/minute, s%minute)
	case s < day:
		return fmt.Sprintf("%dh%02dm", s/hour, s%hour/minute)
	default:
		return fmt.Sprintf("%dd%02dh", s/day, s%day/hour)
	}
}
