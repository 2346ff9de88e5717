package words

import "fmt"

// NotAPySolNumber refuses what was given as a game number of PySolFC.
func NotAPySolNumber(text, largest string, largestMicrosoft uint64) string {
	return fmt.Sprintf("PySolFC's game numbers run from 1 to %s, and from ms1 to ms%d; %.40q is not one", largest, largestMicrosoft, text)
}

// PySolDealsAllRanks refuses a short pack for a game number of PySolFC.
func PySolDealsAllRanks(all, asked int) string {
	return fmt.Sprintf("PySolFC deals all %d ranks, not %d", all, asked)
}

// NotPySolLayout refuses a record whose layout and game number disagree.
func NotPySolLayout(number string) string {
	return "this is not the layout of PySolFC's game " + number
}
