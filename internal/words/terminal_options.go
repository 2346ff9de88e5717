package words

// The two values of a switch in the terminal table's forms.
const (
	OptionOn  = "on"
	OptionOff = "off"
)

// The terminal table's options, each with what it does.
const (
	OptionsTitle           = "Options"
	OptionTheme            = "Theme"
	OptionThemeAbout       = "Auto follows the terminal's background. Outline draws cards in lines, in the terminal's own colours."
	OptionFourColours      = "Four colours"
	OptionFourColoursAbout = "Green clubs and blue diamonds, so that no two suits look alike."
	OptionLights           = "Lights"
	OptionLightsAbout      = "Light up the cards that can move, with the keys that play them and where they go."
	OptionMotion           = "Motion"
	OptionMotionAbout      = "Slide the cards, and throw them in the air after a win."
	OptionQuiet            = "Quiet mode"
	OptionQuietAbout       = "Hide the clock and the counters."
	OptionLamp             = "Lamp"
	OptionLampAbout        = "Say after each move whether the game can still be won."
	OptionLedger           = "Ledger"
	OptionLedgerAbout      = "Show which hearts, clubs and diamonds the Hub has taken."
	OptionWarning          = "Warning"
	OptionWarningAbout     = "Ask before the Hub takes the second copy of one."
	OptionIsAnAid          = "The game counts as aided."
)
