package words

// The labels of the buttons of the terminal table's panels and timeline. Each follows its key.
const (
	ButtonClose  = "close"
	ButtonChange = "change"
	ButtonPlay   = "play"
	ButtonMore   = "more"
	ButtonTop    = "top"
	ButtonRun    = "run"
	ButtonPause  = "pause"
	ButtonNext   = "next"
	ButtonStep   = "step"
)

// ButtonPuzzle opens the puzzle whose number is being typed.
func ButtonPuzzle(digits string) string { return "puzzle " + digits }
