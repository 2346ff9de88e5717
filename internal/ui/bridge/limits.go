package bridge

import (
	"fmt"

	"github.com/patience/patience/internal/record"
)

// maxValues leaves room for a line of the most moves beside the other fields.
const maxValues = record.MaxMoves + 1000

// MaxBytes is the largest request that an operation takes.
func MaxBytes(op string) int64 {
	if op == "import" {
		return 43 << 20 // a file of 32 MiB, in base 64
	}
	return 2 * record.MaxRecordBytes
}

// checkSize comes before decoding, because a list of empty values takes many times its own bytes to hold.
func checkSize(op string, body []byte) error {
	if int64(len(body)) > MaxBytes(op) {
		return fmt.Errorf("the request is too large: the limit is %d MiB", MaxBytes(op)>>20)
	}
	values, quoted := 1, false
	for i := 0; i < len(body) && values <= maxValues; i++ {
		switch c := body[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case c == ',' && !quoted:
			values++
		}
	}
	if values > maxValues {
		return fmt.Errorf("the request is too large: the limit is %d values", maxValues)
	}
	return nil
}
