package words

// These clauses refuse a call of the library.
const (
	LibraryNoGame   = "the value is empty; a game comes from a reader, or from patience.Gaps or patience.Cartwheel"
	LibraryNoPlayer = "a survey needs a player"
)

// LibraryResigns is the text of the error with which a player gives a game up.
const LibraryResigns = "the player resigns"
