package picture

import "math"

// A perspective is a homography: the way that a flat table looks from any one viewpoint.
type perspective [8]float64

func (h perspective) apply(p point) point {
	depth := h[6]*p.X + h[7]*p.Y + 1
	return point{X: (h[0]*p.X + h[1]*p.Y + h[2]) / depth, Y: (h[3]*p.X + h[4]*p.Y + h[5]) / depth}
}

// fitPerspective takes each point on the table as near as it can to its point in the picture, by least squares.
func fitPerspective(onTable, inPicture []point) (h perspective, ok bool) {
	// These are the normal equations, with their right-hand sides in the last column.
	var system [8][9]float64
	for i, p := range onTable {
		q := inPicture[i]
		for _, equation := range [][9]float64{
			{p.X, p.Y, 1, 0, 0, 0, -p.X * q.X, -p.Y * q.X, q.X},
			{0, 0, 0, p.X, p.Y, 1, -p.X * q.Y, -p.Y * q.Y, q.Y},
		} {
			for row := range system {
				for column, value := range equation {
					system[row][column] += equation[row] * value
				}
			}
		}
	}
	// The matrix is positive definite unless the points lie on one line, so elimination needs no exchanges.
	for pivot := range system {
		if math.Abs(system[pivot][pivot]) < 1e-6 {
			return h, false
		}
		for row := range system {
			if row == pivot {
				continue
			}
			factor := system[row][pivot] / system[pivot][pivot]
			for column := range system[row] {
				system[row][column] -= factor * system[pivot][column]
			}
		}
	}
	for i := range h {
		h[i] = system[i][8] / system[i][i]
	}
	return h, true
}
