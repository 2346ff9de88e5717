package bridge

import (
	"encoding/binary"
	"image"

	"github.com/patience/patience/internal/picture"
	"github.com/patience/patience/internal/play/pictured"
	"github.com/patience/patience/internal/play/protocol"
)

// A request to read a picture is not JSON, since it is large. It is the picture's width, as four bytes with the
// lowest first, and then its pixels as a canvas gives them. The browser has decoded it, and shrunk it to this many.
const (
	widthBytes       = 4
	maxPicturePixels = 9_000_000
)

// Picture is what was read from a picture. Nothing is kept of it.
type Picture struct {
	Reading protocol.Reading `json:"reading"`
	// Boxes says where each place lies in the picture, row by row.
	Boxes []Box `json:"boxes"`
}

// Box is a part of a picture, in pixels from its top left.
type Box struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

func readPicture(body []byte) (Picture, error) {
	if int64(len(body)) > MaxBytes("picture") {
		return Picture{}, picture.ErrTooLarge
	}
	if len(body) < widthBytes {
		return Picture{}, picture.ErrDamaged
	}
	pixels := body[widthBytes:]
	stride := 4 * int64(binary.LittleEndian.Uint32(body))
	if stride == 0 || len(pixels) == 0 || int64(len(pixels))%stride != 0 {
		return Picture{}, picture.ErrDamaged
	}
	bounds := image.Rect(0, 0, int(stride/4), len(pixels)/int(stride))
	read, err := picture.Read(&image.NRGBA{Pix: pixels, Stride: int(stride), Rect: bounds})
	if err != nil {
		return Picture{}, err
	}
	answer := Picture{Reading: pictured.ReadingOf(read)}
	for _, row := range read.Boxes {
		for _, box := range row {
			answer.Boxes = append(answer.Boxes, Box{box.Min.X, box.Min.Y, box.Dx(), box.Dy()})
		}
	}
	return answer, nil
}
