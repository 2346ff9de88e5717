// Package picture reads a Gaps layout from a screenshot or a photograph.
//
// It finds the outlines of cards (regions.go, outline.go), fits a grid to them (grid.go), asks a small network what lies in
// each place (evidence.go), and deals one pack into the grid in the way that fits best (frame.go, deal.go). It then compares
// the cards with each other (likeness.go) and deals again. A place is doubtful if another deal fits nearly as well (layout.go).
// docs/pictures.md gives the limits and the measurements.
package picture

import (
	"errors"
	"image"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/words"
)

// The limits on a picture, which are checked before its pixels are decoded.
const (
	MaxBytes  = 32 << 20
	MaxPixels = 50_000_000
)

// The reasons for which a picture is refused.
var (
	ErrNoLayout   = errors.New(words.PictureNoLayout)
	ErrCutOff     = errors.New(words.PictureCutOff)
	ErrNotOnePack = errors.New(words.PictureNotOnePack)
	ErrDamaged    = errors.New(words.PictureDamaged)
	ErrTooLarge   = errors.New(words.PictureTooLarge)
)

// A Reading is the layout in a picture. It is always a legal one, in which each card appears once.
type Reading struct {
	// Rows are four rows of 13 places, with card.None for each gap. An ace among them is read as a gap.
	// A Moon game has rows of 14, each beginning with its ace.
	Rows [][]card.Card
	// Doubtful are the places that a person should check, in reading order. They index Rows, so a Moon game's aces are column 0.
	Doubtful []gaps.Place
	// Boxes says where each place of Rows lies, in pixels from the top left of the upright picture.
	Boxes [][]image.Rectangle
	// Size is that of the upright picture.
	Size image.Point
	// MayBeUpsideDown is set for a file of a kind that cameras write. Cards look the same both ways
	// up, so a photograph that is upside down reads as a legal layout, in reverse order.
	MayBeUpsideDown bool
}

// TooManyPixels is true for a picture of that size if it is past MaxPixels.
func TooManyPixels(width, height int) bool { return float64(width)*float64(height) > MaxPixels }

// Read reads a picture that is decoded and upright. Package imagefile reads a file.
func Read(decoded image.Image) (Reading, error) { return ReadTurned(decoded, 0) }

const (
	// readingPixels is the most that is kept of a picture. A 4K screenshot is kept whole.
	readingPixels = 9_000_000
	// shortestSide is less than any picture of four legible rows has.
	shortestSide = 64
	// gridsTried bounds the time that a picture of something else can take.
	gridsTried = 4
)

// ReadTurned reads a picture whose pixels are stored as the camera lay.
func ReadTurned(decoded image.Image, orientation Orientation) (Reading, error) {
	size := decoded.Bounds().Size()
	if TooManyPixels(size.X, size.Y) {
		return Reading{}, ErrTooLarge
	}
	turn := turnings[orientation]
	scale := shrinkage(size, readingPixels)
	if min(size.X, size.Y) < shortestSide*scale {
		return Reading{}, ErrNoLayout
	}
	pixels := turn.apply(shrink(decoded, scale))
	best, err := bestLayout(pixels)
	if err != nil {
		return Reading{}, err
	}
	return best.reading(scale, turn.size(size)), nil
}

// bestLayout tries the likeliest grids in turn, until one gives a convincing layout.
func bestLayout(pixels *image.RGBA) (*layout, error) {
	var best *layout
	refusal := ErrNoLayout
	for _, g := range findGrids(pixels) {
		found, err := readLayout(newTable(pixels, g))
		switch {
		case err != nil:
			if refusal == ErrNoLayout { // any other says more
				refusal = err
			}
			continue
		case best == nil:
			best = found
		case found.score > best.score:
			found.doubtWhereDifferent(best)
			best = found
		default:
			best.doubtWhereDifferent(found)
		}
		if best.convincing() {
			break
		}
	}
	if best == nil {
		return nil, refusal
	}
	return best, nil
}
