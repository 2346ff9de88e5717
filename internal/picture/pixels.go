package picture

import (
	"image"
	"image/color"
	"image/draw"
)

// backdrop lies behind a picture that is partly transparent. Both white and black cards show against it.
var backdrop = image.NewUniform(color.RGBA{40, 120, 70, 255})

// shrinkage is the least whole factor that brings a picture down to so many pixels.
func shrinkage(size image.Point, pixels int) int {
	factor := 1
	for (size.X/factor)*(size.Y/factor) > pixels {
		factor++
	}
	return factor
}

// shrink averages squares of pixels, into an opaque picture whose origin is zero.
// It converts one strip at a time, so a large picture is never held twice.
func shrink(source image.Image, factor int) *image.RGBA {
	bounds := source.Bounds()
	small := image.NewRGBA(image.Rect(0, 0, bounds.Dx()/factor, bounds.Dy()/factor))
	if factor == 1 {
		flatten(small, source, bounds.Min)
		return small
	}
	strip := image.NewRGBA(image.Rect(0, 0, small.Rect.Dx()*factor, factor))
	for y := range small.Rect.Dy() {
		flatten(strip, source, bounds.Min.Add(image.Pt(0, y*factor)))
		for x := range small.Rect.Dx() {
			var red, green, blue int
			for row := range factor {
				pixels := strip.Pix[row*strip.Stride+4*x*factor:][:4*factor]
				for i := 0; i < len(pixels); i += 4 {
					red += int(pixels[i])
					green += int(pixels[i+1])
					blue += int(pixels[i+2])
				}
			}
			count := factor * factor
			small.SetRGBA(x, y, color.RGBA{uint8(red / count), uint8(green / count), uint8(blue / count), 255})
		}
	}
	return small
}

func flatten(target *image.RGBA, source image.Image, from image.Point) {
	draw.Draw(target, target.Rect, backdrop, image.Point{}, draw.Src)
	draw.Draw(target, target.Rect, source, from, draw.Over)
}

// An Orientation is the value of EXIF's tag of that name, from 1 to 8. Any other means upright.
type Orientation uint16

// A turning says how stored pixels are made upright: rows become columns, and then each direction may be reversed.
type turning struct{ transpose, mirror, flip bool }

var turnings = map[Orientation]turning{
	2: {mirror: true},
	3: {mirror: true, flip: true},
	4: {flip: true},
	5: {transpose: true},
	6: {transpose: true, mirror: true},
	7: {transpose: true, mirror: true, flip: true},
	8: {transpose: true, flip: true},
}

func (o turning) size(stored image.Point) image.Point {
	if o.transpose {
		return image.Pt(stored.Y, stored.X)
	}
	return stored
}

func (o turning) apply(stored *image.RGBA) *image.RGBA {
	if o == (turning{}) {
		return stored
	}
	size := o.size(stored.Rect.Size())
	turned := image.NewRGBA(image.Rectangle{Max: size})
	for y := range stored.Rect.Dy() {
		for x := range stored.Rect.Dx() {
			to := o.size(image.Pt(x, y))
			if o.mirror {
				to.X = size.X - 1 - to.X
			}
			if o.flip {
				to.Y = size.Y - 1 - to.Y
			}
			turned.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return turned
}
