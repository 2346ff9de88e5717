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
