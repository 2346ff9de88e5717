package picture

import (
	"cmp"
	"image"
	"slices"

	"github.com/patience/patience/internal/picture/view"
)

const (
	// searchPixels is the size to which a picture is brought down for finding cards.
	searchPixels = 2_600_000
	// narrowestCard is in pixels of that picture.
	narrowestCard = 14
	// mostOutlines bounds the work of pairing them. The largest are kept.
	mostOutlines = 400
)

// findOutlines returns several sets of outlines that may be cards. No one test tells card from cloth in every picture,
// so each set comes from a test of its own: a card may be paler than its edge, or darker, or merely smoother.
func findOutlines(pixels *image.RGBA) (sets [][]view.Quad) {
	scale := shrinkage(pixels.Rect.Size(), searchPixels)
	if scale > 1 {
		pixels = shrink(pixels, scale)
	}
	brightness := brightnessOf(pixels)
	roughness := roughnessOf(pixels)
	var finder regionFinder
	search := func(plane *image.Gray, low, high uint8, grow float64) {
		var set []view.Quad
		for _, region := range finder.find(plane, low, high) {
			outline, isCard := outlineOf(region, grow)
			if isCard {
				for i := range outline {
					outline[i] = outline[i].Times(float64(scale))
				}
				set = append(set, outline)
			}
		}
		slices.SortStableFunc(set, func(a, b view.Quad) int { return cmp.Compare(area(b), area(a)) })
		sets = append(sets, set[:min(len(set), mostOutlines)])
	}
	for _, palest := range []uint8{243, 220, 185, 145, 100} {
		search(brightness, palest, 255, 0.5)
	}
	for _, darkest := range []uint8{30, 60, 120} {
		search(brightness, 0, darkest, 0)
	}
	for _, roughest := range []uint8{5, 14, 36} {
		search(roughness, 0, roughest, 1.5) // an edge makes the pixels beside it rough too
	}
	return sets
}

func area(q view.Quad) float64 { return q.Across().Cross(q.Down()) }

func brightnessOf(pixels *image.RGBA) *image.Gray {
	plane := image.NewGray(pixels.Rect)
	for i := range plane.Pix {
		pixel := pixels.Pix[4*i:][:3]
		plane.Pix[i] = uint8((77*int(pixel[0]) + 150*int(pixel[1]) + 29*int(pixel[2])) >> 8)
	}
	return plane
}

// roughnessOf gives how much each pixel differs from its four neighbours, at most, in the mean of its colours.
func roughnessOf(pixels *image.RGBA) *image.Gray {
	plane := image.NewGray(pixels.Rect)
	for _, step := range []int{1, plane.Stride} {
		for i := range len(plane.Pix) - step {
			a, b := pixels.Pix[4*i:][:3], pixels.Pix[4*(i+step):][:3]
			difference := (distance(a[0], b[0]) + 2*distance(a[1], b[1]) + distance(a[2], b[2])) / 4
			plane.Pix[i] = uint8(max(int(plane.Pix[i]), difference))
			plane.Pix[i+step] = uint8(max(int(plane.Pix[i+step]), difference))
		}
	}
	return plane
}

func distance(a, b uint8) int { return max(int(a)-int(b), int(b)-int(a)) }

// A span is a stretch of one row of pixels, from left up to right.
type span struct{ y, left, right int32 }

// A region is a connected set of pixels. Each of its rows is given by its two ends, so its holes are filled.
type region []span

// A regionFinder joins spans that touch, by union–find. It keeps its memory from one search to the next.
type regionFinder struct {
	spans   []span
	parents []int32 // a span's parent is never later than itself
	extents []extent
}

// An extent belongs to the first span of a region.
type extent struct {
	left, right, bottom int32
	region              int32 // counting from 1; 0 for one that is not kept
}

// find returns the regions whose levels lie from low to high, and whose size and shape a card could have.
func (f *regionFinder) find(plane *image.Gray, low, high uint8) (regions []region) {
	f.link(plane, low, high)
	f.extents = slices.Grow(f.extents[:0], len(f.spans))[:len(f.spans)]
	for i, s := range f.spans {
		f.parents[i] = f.parents[f.parents[i]] // the parent is earlier, so it already points at the root
		f.extents[i] = extent{left: s.left, right: s.right}
		e := &f.extents[f.parents[i]]
		*e = extent{left: min(e.left, s.left), right: max(e.right, s.right), bottom: s.y + 1}
	}
	for i, s := range f.spans {
		e := &f.extents[f.parents[i]]
		if int(f.parents[i]) == i && cardSized(int(e.right-e.left), int(e.bottom-s.y), plane.Rect.Dx()) {
			regions = append(regions, nil)
			e.region = int32(len(regions))
		}
		if e.region == 0 {
			continue
		}
		rows := &regions[e.region-1]
		if last := len(*rows) - 1; last >= 0 && (*rows)[last].y == s.y {
			(*rows)[last].right = s.right
		} else {
			*rows = append(*rows, s)
		}
	}
	return regions
}

// cardSized allows for cards that overlap, and so show only a strip.
func cardSized(width, height, pictureWidth int) bool {
	return width >= narrowestCard && height >= narrowestCard && 6*width <= pictureWidth && 2*height >= width && height <= 4*width
}

func (f *regionFinder) link(plane *image.Gray, low, high uint8) {
	f.spans, f.parents = f.spans[:0], f.parents[:0]
	above := 0 // the first span of the row above that may still touch one in this row
	for y := range plane.Rect.Dy() {
		rowStart := len(f.spans)
		f.appendSpans(plane.Pix[y*plane.Stride:][:plane.Rect.Dx()], int32(y), low, high)
		for i := rowStart; i < len(f.spans); i++ {
			for above < rowStart && f.spans[above].right <= f.spans[i].left {
				above++
			}
			for j := above; j < rowStart && f.spans[j].left < f.spans[i].right; j++ {
				a, b := f.root(int32(i)), f.root(int32(j))
				f.parents[max(a, b)] = min(a, b)
			}
		}
		above = rowStart
	}
}

func (f *regionFinder) appendSpans(row []uint8, y int32, low, high uint8) {
	// A level below low wraps round, so one comparison tests both ends.
	reach := high - low
	for x := 0; x < len(row); x++ {
		if row[x]-low > reach {
			continue
		}
		left := x
		for x < len(row) && row[x]-low <= reach {
			x++
		}
		f.parents = append(f.parents, int32(len(f.spans)))
		f.spans = append(f.spans, span{y, int32(left), int32(x)})
	}
}

func (f *regionFinder) root(i int32) int32 {
	for f.parents[i] != i {
		f.parents[i] = f.parents[f.parents[i]]
		i = f.parents[i]
	}
	return i
}
