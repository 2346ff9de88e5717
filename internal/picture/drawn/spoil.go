package drawn

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
)

// Compressed is the picture after it has been saved as a JPEG of that quality.
func Compressed(picture *image.RGBA, quality int) *image.RGBA {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality}); err != nil {
		panic(err) // only a picture over 65,535 pixels wide can fail
	}
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		panic(err)
	}
	result := image.NewRGBA(picture.Rect)
	draw.Draw(result, result.Rect, decoded, image.Point{}, draw.Src)
	return result
}

// blur mixes each pixel with its neighbours. A strength of 1 weighs all nine alike.
func blur(picture *image.RGBA, strength float64) {
	side := int(256 * strength / 3)
	for _, step := range []int{4, picture.Stride} {
		before := bytes.Clone(picture.Pix)
		for i := step; i < len(before)-step; i++ {
			picture.Pix[i] = uint8((side*(int(before[i-step])+int(before[i+step])) + (256-2*side)*int(before[i])) >> 8)
		}
	}
}

// relight gives a picture a camera's faults: tinted light that falls off to one side, haze and noise.
func relight(picture *image.RGBA, dice Dice, falloff float64) {
	brightness := dice.Between(0.65, 1)
	tint := [3]float64{dice.Between(0.88, 1.05), dice.Between(0.9, 1), dice.Between(0.75, 1.05)}
	slope := pt(dice.Between(-falloff, falloff), dice.Between(-falloff, falloff))
	haze := dice.Between(0, 30)
	noise := dice.Between(0, 9)
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	for y := range height {
		for x := range width {
			light := brightness * (1 + slope.X*(float64(x)/float64(width)-0.5) + slope.Y*(float64(y)/float64(height)-0.5))
			shift := haze + dice.Between(-noise, noise)
			pixel := picture.Pix[y*picture.Stride+4*x:]
			for c, share := range tint {
				pixel[c] = clamp(float64(pixel[c])*light*share + shift)
			}
		}
	}
}
