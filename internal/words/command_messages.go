package words

// What the commands say of their flags, their arguments and their files. Those with verbs such as %s are formats for package fmt.
const (
	DealsAndAnotherStart = "--deals and %s each say what to %s; give only one"
	LayoutFlagsWithDeals = "--real and --redeals-left speak of a layout, so they do not go with --deals"

	FlagRepeated = "it was already given as %.40q; give it only once"
	GiveRanks    = "give the highest rank as a number, such as 7"

	GiveTime    = "give a time with its unit, such as 500ms, 10s or 2m"
	GiveNodes   = "give a whole number from 1 up, such as 250000 or 1e6"
	GiveThreads = "give a whole number from 1 to %d"
	GiveSize    = "give a size with its unit, such as 512MiB or 4GiB"

	CannotWriteOutput = "cannot write to standard output: %w"

	GameForCommand       = "%s is a game, not a command; to play it, run: patience play %[1]s"
	NoSuchCommandButNear = "no command is called %.40q; did you mean %s?"
	NoSuchCommand        = "no command is called %.40q"
	NameAShell           = "name a shell: bash, fish, powershell or zsh"
	OneArgumentTooMany   = "%.40q is one argument too many"
	ARecordFile          = "a file that holds a record, or - for standard input"

	AidedAndUnaided  = "no game is both --aided and --unaided; give only one"
	NoGameIsLikeThat = "None of your games is like that."
	GiveOutcome      = "choose from won, lost, impossible, playing"

	NoSuchFileOrGame = "%s: no such file, and no stored game has an id that begins so; 'patience games' lists them"

	NothingToExport = "No game has been played yet."

	AFileOfRecords = "a file of records, or - for standard input"
	ImportTotals   = "%s added, %d brought up to date, %d already here, %d refused"

	GiveAddress         = "--addr takes a host and a port, such as %s, not %.40q"
	PortHasPatience     = "cannot listen on %s: another patience has that port, and serves this machine only\nStop it first, or choose another port"
	CannotListen        = "cannot listen on %s: %w\nChoose another address, as in: patience serve --addr 127.0.0.1:0"
	GamesWillNotBeSaved = "games will not be saved: %w"
	OpenToAnyone        = "anyone who can reach this address can read and play your games"
	HowToStopServing    = "Press Ctrl-C to stop. Every move is saved as it is made."
	AddressesNotKnown   = "this machine's addresses are not known: %w"
	OpenOnAPhone        = "On a phone or another computer, open %s\n"
	NoBrowserOpened     = "No browser could be opened: visit that address yourself, or try 'patience play' in this terminal."

	GameWillNotBeSaved     = "this game will not be saved: %w"
	PuzzleFlagIsAlone      = "a puzzle has its own cards and rules, so give --puzzle alone"
	RedealsLeftNeedsLayout = "--redeals-left speaks of a layout; give a file, or --real to enter one"
)
