package odds

import "github.com/patience/patience/gaps"

// The model of the method has a table for each kind of redeal, and in it a row of weights for each coming
// tableau: the odds that it is won, given that those before it were not. The last row serves for all later ones.
const (
	SoloVariants = 4
	SoloTableaux = 4
	SoloWeights  = 15
	// SoloUnit is the weight that multiplies the odds by e.
	SoloUnit = 16 * Unit
)

// SoloVariant says which table serves a set of rules. The method never moves
// a 2 that heads a run, nor redeals early, so the other options mean nothing to it.
func SoloVariant(rules gaps.Rules) int {
	variant := 0
	if rules.FixedSuits {
		variant = 2
	}
	if rules.RandomGaps {
		variant++
	}
	return variant
}

// SoloFeatures describes runs by the cards that they lack, since a card in a run plays no further part.
// Each scale is a few straight pieces, which keeps the model smooth enough to compare close positions.
func SoloFeatures(runs [gaps.Rows]int, ranks int) [SoloWeights]int32 {
	var lacking, empty, unfinished, pastTwo, pastFive, pastEight int32
	for _, run := range runs {
		lacks := int32(ranks - 1 - run)
		lacking += lacks
		unfinished += min(lacks, 1)
		pastTwo += max(lacks-2, 0)
		pastFive += max(lacks-5, 0)
		pastEight += max(lacks-8, 0)
		if run == 0 {
			empty++
		}
	}
	return [SoloWeights]int32{
		1, empty, min(empty, 1), unfinished, pastTwo, pastFive, pastEight,
		lacking, max(lacking-2, 0), max(lacking-4, 0), max(lacking-7, 0),
		max(lacking-12, 0), max(lacking-18, 0), max(lacking-26, 0), max(lacking-36, 0),
	}
}

// SoloLogOdds rates, in Units, how often the method wins the tableau that a redeal
// of these runs brings. Like LogOdds, it uses only integers.
func SoloLogOdds(rules gaps.Rules, runs [gaps.Rows]int, ranks int) int32 {
	return soloLogOdds(rules, SoloFeatures(runs, ranks), 0)
}

func soloLogOdds(rules gaps.Rules, features [SoloWeights]int32, tableau int) int32 {
	var sum int32
	for i, weight := range soloWeights[SoloVariant(rules)][min(tableau, SoloTableaux-1)] {
		sum += weight * features[i]
	}
	return sum / (SoloUnit / Unit)
}

// SoloChance is how often the method wins if a tableau is redealt as it stands, with all its redeals counted.
func SoloChance(t gaps.Tableau) float64 {
	features := SoloFeatures(t.Runs(), t.Ranks())
	loss := 1.0
	for tableau := range t.RedealsLeft() {
		loss *= 1 - Chance(soloLogOdds(t.Rules(), features, tableau))
	}
	return 1 - loss
}
