package words

// The two values of a switch in the terminal table's forms.
const (
	OptionOn  = "on"
	OptionOff = "off"
)
