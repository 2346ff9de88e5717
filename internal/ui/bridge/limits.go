package bridge

import (
	"encoding/json"
	"errors"

	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// maxStructure bounds a request but for its long texts, since a list of empty values takes many times its own bytes to hold.
const maxStructure = 256 << 10

// MaxBytes is the largest request that an operation takes.
func MaxBytes(op string) int64 {
	if op == "import" {
		return 43 << 20 // a file of 32 MiB, in base 64
	}
	if op == "picture" {
		return widthBytes + 4*maxPicturePixels
	}
	return 2 * record.MaxRecordBytes
}

func decode(op string, body []byte, r *protocol.Request) error {
	if int64(len(body)) > MaxBytes(op) {
		return errors.New(words.RequestLimit(MaxBytes(op) >> 20))
	}
	if len(body) > maxStructure {
		var texts struct{ Record, Text, File json.RawMessage }
		if err := json.Unmarshal(body, &texts); err != nil {
			return err
		}
		if len(body)-len(texts.Record)-len(texts.Text)-len(texts.File) > maxStructure {
			return errors.New(words.RequestStructureLimit(maxStructure >> 10))
		}
	}
	return json.Unmarshal(body, r)
}
