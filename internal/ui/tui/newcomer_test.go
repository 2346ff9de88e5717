package tui

import "testing"

func TestEnterPlaysTheLessonsCard(t *testing.T) {
	p := sit(t, gapsDeal(t, "7H"))
	p.keys("? t enter")
	p.sees("Twos", "Play 2♠")
	p.hasPlayed("7H")
}

func TestStatisticsStartAfreshAndCountEveryGameAgain(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.keys("1 s F")
	p.sees("No game has been begun since")
	p.keys("e")
	p.sees("Played")
	p.seesNo("since")
}

func TestOneKeyDealsTheDailyDeal(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.keys("D")
	p.sees("daily deal of")
}
