package words

import (
	"strconv"
	"strings"
)

// These label the way to a method's page, and the ways on from it.
const (
	LabelMethod        = "The method"
	LabelMethodCourse  = "Puzzles"
	LabelRedealExample = "The redeal"
)

const modelRates = "These rates are those of model players who never slip, not of people."

// points spells a term's worth with a true minus sign.
func points(worth int) string { return strings.Replace(strconv.Itoa(worth), "-", "−", 1) }
