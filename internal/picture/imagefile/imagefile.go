// Package imagefile reads a Gaps layout from a PNG, JPEG or WebP file.
// It stands apart from package picture so that the static site, whose browser decodes the file, need not carry the decoders.
package imagefile

import (
	"bytes"
	"image"
	_ "image/jpeg" // registers the format
	_ "image/png"  // registers the format

	"github.com/bep/imagemeta"
	_ "golang.org/x/image/webp" // registers the format

	"github.com/patience/patience/internal/picture"
)

// HeadBytes is how much of a file Is needs.
const HeadBytes = 12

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
	case len(head) >= HeadBytes && string(head[:4]) == "RIFF" && string(head[8:12]) == "WEBP":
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
	return picture.ReadTurned(decoded, readOrientation(file, kind))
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
