package patience

import (
	"io"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/picture"
	"github.com/patience/patience/internal/picture/imagefile"
)

// Picture is the Gaps layout in a screenshot or a photograph.
type Picture struct {
	// Rows are a legal layout, as gaps.New takes it: four rows of 13 places, with card.None for each gap.
	// A Moon game has rows of 14, each beginning with its ace.
	Rows [][]card.Card
	// Doubtful are the places that a person should check. They index Rows.
	Doubtful []gaps.Place
}

// The reasons for which a picture is refused, for errors.Is.
var (
	ErrPictureNoLayout   = picture.ErrNoLayout   // it shows no rows of cards
	ErrPictureCutOff     = picture.ErrCutOff     // some of the layout is out of view
	ErrPictureNotOnePack = picture.ErrNotOnePack // its cards cannot be read as a Gaps layout
	ErrPictureDamaged    = picture.ErrDamaged    // it is not a whole PNG, JPEG or WebP file
	ErrPictureTooLarge   = picture.ErrTooLarge   // it has over 32 MiB or 50 megapixels
)

// ReadPicture finds the Gaps layout in a PNG, JPEG or WebP file. It uses no network, and is safe to call from several goroutines.
// The picture must be upright: cards look the same both ways up, so one that is upside down is read in reverse order.
func ReadPicture(r io.Reader) (Picture, error) {
	reading, err := imagefile.ReadFrom(r)
	return Picture{reading.Rows, reading.Doubtful}, err
}
