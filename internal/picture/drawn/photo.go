package drawn

import (
	"image"
	"math"
)

// Photograph simulates a camera held at a slant over a table, in uneven light. The table needs a margin of a card or so.
func Photograph(dice Dice, table *image.RGBA) *image.RGBA {
	width, height := float64(table.Rect.Dx()), float64(table.Rect.Dy())
	photo := image.NewRGBA(image.Rect(0, 0, int(1.15*width), int(1.15*height+0.12*width)))
	middle := pt(float64(photo.Rect.Dx()), float64(photo.Rect.Dy())).Times(0.5)
	sin, cos := math.Sincos(dice.Between(-0.09, 0.09))
	slant := pt(dice.Between(-0.12, 0.12)/width, dice.Between(-0.05, 0.25)/height)
	foreshortening := dice.Between(1, 1.2)
	for y := range photo.Rect.Dy() {
		for x := range photo.Rect.Dx() {
			p := pt(float64(x), float64(y)).Sub(middle)
			p = pt(p.X*cos-p.Y*sin, (p.X*sin+p.Y*cos)*foreshortening)
			p = p.Times(1 / (1 + p.X*slant.X + p.Y*slant.Y))
			fromX, fromY := min(max(p.X+width/2, 0), width-2), min(max(p.Y+height/2, 0), height-2)
			left, top := int(fromX), int(fromY)
			upper := mix(table.RGBAAt(left, top), table.RGBAAt(left+1, top), fromX-float64(left))
			lower := mix(table.RGBAAt(left, top+1), table.RGBAAt(left+1, top+1), fromX-float64(left))
			photo.SetRGBA(x, y, mix(upper, lower, fromY-float64(top)))
		}
	}
	blur(photo, dice.Between(0.3, 1))
	relight(photo, dice, 0.55)
	return Compressed(photo, 70+dice.IntN(22))
}
