package words

import "fmt"

// TextUnreadable refuses a file that cannot be read as text.
const TextUnreadable = "some of this is not readable text; save it as plain text or CSV in UTF-8"

// TextTooLarge refuses input that is past a limit in bytes.
func TextTooLarge(limit int64) string {
	size := fmt.Sprintf("%d bytes", limit)
	if limit%(1<<20) == 0 {
		size = fmt.Sprintf("%d MiB", limit>>20)
	}
	return "the input is too large: the limit is " + size
}
