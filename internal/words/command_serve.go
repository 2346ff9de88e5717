package words

import "fmt"

// GiveAddress refuses the value of --addr.
func GiveAddress(example, given string) string {
	return fmt.Sprintf("--addr takes a host and a port, such as %s, not %.40q", example, given)
}

// PortHasPatience refuses a port on which we serve already, to this machine only.
func PortHasPatience(addr string) string {
	return fmt.Sprintf("cannot listen on %s: another patience has that port, and serves this machine only\nStop it first, or choose another port", addr)
}

// CannotListen reports an address that cannot be had.
func CannotListen(addr string, cause error) error {
	return fmt.Errorf("cannot listen on %s: %w\nChoose another address, as in: patience serve --addr 127.0.0.1:0", addr, cause)
}

// GamesWillNotBeSaved warns that the server has no history.
func GamesWillNotBeSaved(cause error) error {
	return fmt.Errorf("games will not be saved: %w", cause)
}

// AddressesNotKnown warns that no address for a phone can be given.
func AddressesNotKnown(cause error) error {
	return fmt.Errorf("this machine's addresses are not known: %w", cause)
}

// OpenOnAPhone gives an address for another device.
func OpenOnAPhone(url string) string {
	return fmt.Sprintf("On a phone or another computer, open %s", url)
}

// TableIsAt says where the page is served.
func TableIsAt(url string) string { return "The table is at " + url }

// TableIsAlreadyAt says where another patience serves the page.
func TableIsAlreadyAt(url string) string { return "The table is already at " + url }
