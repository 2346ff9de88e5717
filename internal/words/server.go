package words

import "fmt"

// What the server answers to a request that it does not carry out.
const (
	ServerRequestCutShort = "the request was cut short"
	ServerBusy            = "too many searches are under way; try again in a moment"
)

// ServerRequestTooLarge refuses a request that is past its operation's limit.
func ServerRequestTooLarge(mebibytes int64) string {
	return fmt.Sprintf("the request is too large: the limit is %d MiB", mebibytes)
}

// What the server answers to a request that another site's page may have made.
const (
	ServerWrongHost   = "patience does not answer to that Host; use the address that it printed"
	ServerWrongOrigin = "patience does not answer pages of another Origin"
)

// RequestUnreadable refuses a request of the page.
func RequestUnreadable(cause error) error {
	return fmt.Errorf("the request cannot be read: %w", cause)
}

// RequestLimit is the cause when a request is too large.
func RequestLimit(mebibytes int64) string { return fmt.Sprintf("the limit is %d MiB", mebibytes) }

// RequestStructureLimit is the cause when a request holds too many values.
func RequestStructureLimit(kibibytes int) string {
	return fmt.Sprintf("the limit is %d KiB beside its texts", kibibytes)
}
