package redeal

var weights = [Variants][Weights]int16{{0, 256, 400, 400, 400}, {0, 256, 400, 400, 400}}
