// Package imagefile reads a Gaps layout from a PNG, JPEG or WebP file.
// It stands apart from package picture so that the static site, whose browser decodes the file, need not carry the decoders.
package imagefile

import (
	"bytes"
	"image"
	_ "image/jpeg" // registers the format
	_ "image/png"  // registers the format
	"io"
	"strings"

	"github.com/bep/imagemeta"
	_ "golang.org/x/image/webp" // registers the format

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture"
)

// headBytes is enough to know a picture by.
const headBytes = 12

// Is reports whether a file that begins with these bytes is a PNG, JPEG or WebP picture.
func Is(head []byte) bool {
	_, known := format(head)
	return known
}

func format(head []byte) (imagemeta.ImageFormat, bool) {
	switch {
	case bytes.HasPrefix(head, []byte("\x89PNG")):
		return imagemeta.PNG, true
	case bytes.HasPrefix(head, []byte("\xff\xd8\xff")):
		return imagemeta.JPEG, true
	case len(head) >= headBytes && string(head[:4]) == "RIFF" && string(head[8:12]) == "WEBP":
		return imagemeta.WebP, true
	}
	return 0, false
}

// Read checks a file against the limits, decodes it, turns it as its EXIF data asks, and reads it.
func Read(file []byte) (picture.Reading, error) {
	if len(file) > picture.MaxBytes {
		return picture.Reading{}, picture.ErrTooLarge
	}
	kind, known := format(file)
	header, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || !known {
		return picture.Reading{}, picture.ErrDamaged
	}
	if picture.TooManyPixels(header.Width, header.Height) {
		return picture.Reading{}, picture.ErrTooLarge
	}
	decoded, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return picture.Reading{}, picture.ErrDamaged
	}
	reading, err := picture.ReadTurned(decoded, readOrientation(file, kind))
	if err != nil {
		return picture.Reading{}, err
	}
	isMoon := reading.Rows[0][0].Rank() == card.Ace // Its aces are on the left, so it is upright.
	reading.MayBeUpsideDown = kind != imagemeta.PNG && !isMoon
	return reading, nil
}

// ReadFrom is Read for a stream. It reads no further than shows that the limit is passed.
func ReadFrom(r io.Reader) (picture.Reading, error) {
	file, err := io.ReadAll(io.LimitReader(r, picture.MaxBytes+1))
	if err != nil {
		return picture.Reading{}, err
	}
	return Read(file)
}

// AsText turns a picture into the text of its layout, and passes any other input on unchanged, with no reading.
// If a place is doubtful, it gives a *picture.DoubtError as well as the text and the reading.
func AsText(r io.Reader) (io.Reader, *picture.Reading, error) {
	head, err := io.ReadAll(io.LimitReader(r, headBytes))
	if err != nil {
		return nil, nil, err
	}
	whole := io.MultiReader(bytes.NewReader(head), r)
	if len(head) < headBytes {
		whole = bytes.NewReader(head) // a terminal gives its end of input only once
	}
	if !Is(head) {
		return whole, nil, nil
	}
	reading, err := ReadFrom(whole)
	if err != nil {
		return nil, nil, err
	}
	if len(reading.Doubtful) > 0 {
		err = &picture.DoubtError{Reading: reading}
	}
	return strings.NewReader(reading.Text()), &reading, err
}

func readOrientation(file []byte, kind imagemeta.ImageFormat) (found picture.Orientation) {
	// Broken metadata does not spoil the pixels, so an error leaves the picture as it is.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R:           bytes.NewReader(file),
		ImageFormat: kind,
		Sources:     imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool {
			return tag.Tag == "Orientation" && tag.Namespace == "IFD0"
		},
		HandleTag: func(tag imagemeta.TagInfo) error {
			value, _ := tag.Value.(uint16)
			found = picture.Orientation(value)
			return imagemeta.ErrStopWalking
		},
	})
	return found
}
