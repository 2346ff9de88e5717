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

// The labels of the terminal table's other buttons, most of which stand on its last line.
const (
	ButtonUndo           = "undo"
	ButtonRedo           = "redo"
	ButtonHint           = "hint"
	ButtonLamp           = "lamp"
	ButtonNew            = "new"
	ButtonPuzzles        = "puzzles"
	ButtonOptions        = "options"
	ButtonHelp           = "help"
	ButtonQuit           = "quit"
	ButtonCancel         = "cancel"
	ButtonNewGame        = "new game"
	ButtonOtherGame      = "other game"
	ButtonStatistics     = "statistics"
	ButtonTakeMeBack     = "take me back"
	ButtonKey            = "key"
	ButtonCorrect        = "correct"
	ButtonDeal           = "deal"
	ButtonKeepPlaying    = "keep playing"
	ButtonReadIt         = "read it"
	ButtonHowToPlay      = "how to play"
	ButtonTeachMe        = "teach me"
	ButtonKeys           = "keys"
	ButtonStartAfresh    = "start afresh"
	ButtonCountEveryGame = "count every game"
)
