package words

import "fmt"

// These label the rows of a comparison of two series.
const (
	ComparisonBoth       = "both"
	ComparisonOnlyFirst  = "only the first"
	ComparisonOnlySecond = "only the second"
	ComparisonNeither    = "neither"
	ComparisonOpen       = "open: one is unknown"
	ComparisonAll        = "all"
)

// ComparisonHeading names the two series, a line each.
func ComparisonHeading(first, second fmt.Stringer) string {
	return fmt.Sprintf("first:   %v\nsecond:  %v", first, second)
}

// ComparisonOtherCards refuses series of different games or ranks.
func ComparisonOtherCards(first, second fmt.Stringer) string {
	return fmt.Sprintf("%v and %v do not have the same cards, so their deals make no pairs", first, second)
}

// ComparisonNoPairs refuses series that share no deal.
func ComparisonNoPairs(first, second fmt.Stringer) string {
	return fmt.Sprintf("%v and %v have no deal in common", first, second)
}

// ComparisonColumns heads the table of a comparison.
func ComparisonColumns() []string { return []string{"won by", "deals", "which"} }

// ComparisonDifference gives the interval for the difference of two rates, in percentage points.
func ComparisonDifference(low, high float64, decimals int) string {
	return fmt.Sprintf("The first's win rate minus the second's: %+.*f to %+.*f points (95%% Tango interval).", decimals, low, decimals, high)
}
