package packed

import "math/bits"

// orders is a set of the 24 ways to give each suit a row of its own.
type orders uint32

const (
	orderCount        = 24
	allOrders  orders = 1<<orderCount - 1
)

// A grid is a set of pairs of a suit and a row, as bit 16×suit + row. So a set
// of rows times eachRow is those rows for every suit, and a shift turns one row of it into cards.
type grid = uint64

var (
	gridOf   [orderCount]grid
	ordersIn [4][16]orders          // by suit and set of rows: those that put the suit in one of the rows
	vacantIn [16][16]orders         // by set of suits and set of rows: those with another suit in one of the rows
	alike    [16][orderCount]orders // by set of suits and order: those that agree with it on these suits
)

func init() {
	count := 0
	for rows := range 256 {
		if 1<<(rows&3)|1<<(rows>>2&3)|1<<(rows>>4&3)|1<<(rows>>6) == 15 {
			gridOf[count] = 1<<(rows&3) | 1<<(stride+rows>>2&3) | 1<<(2*stride+rows>>4&3) | 1<<(3*stride+rows>>6)
			count++
		}
	}
	for i, g := range gridOf {
		for set := range uint8(16) {
			for suit := range ordersIn {
				if uint8(g>>(suit*stride))&set != 0 {
					ordersIn[suit][set] |= 1 << i
				}
			}
			for rows := range uint8(16) {
				if rows&^rowsIn(g&gridOfSuits(set)) != 0 {
					vacantIn[set][rows] |= 1 << i
				}
			}
			for j, other := range gridOf {
				if (g^other)&gridOfSuits(set) == 0 {
					alike[set][i] |= 1 << j
				}
			}
		}
	}
}

func (o orders) first() int { return bits.TrailingZeros32(uint32(o)) % orderCount }

// rowOf returns the row that an order gives a suit.
func rowOf(order, suit int) uint8 { return lowest(gridOf[order]>>(suit*stride)) & 3 }

// keeping returns every order that agrees with one of o on a set of suits.
func (o orders) keeping(suits uint8) (wider orders) {
	for ; o != 0; o &^= wider {
		wider |= alike[suits&15][o.first()]
	}
	return wider
}

// grid returns the rows that each suit has in some order of the set.
func (o orders) grid() (g grid) {
	for suit := range ordersIn {
		for row := range 4 {
			if o&ordersIn[suit][1<<row] != 0 {
				g |= 1 << (suit*stride + row)
			}
		}
	}
	return g
}

// gather packs the lowest bit of each row or suit into four bits, and scatter undoes that.
func gather(set uint64) uint8   { return uint8(set & eachRow * 0x1000200040008000 >> 60) }
func scatter(four uint8) uint64 { return uint64(four&15) * 0x0000200040008001 & eachRow }

func gridOfSuits(suits uint8) grid { return scatter(suits) * 15 }
func rowsIn(g grid) uint8          { return uint8(fold(g)) & 15 }

// suitsIn returns the lowest bit of each suit that has a row.
func suitsIn(g grid) uint64 { return (g + 15*eachRow) >> 4 & eachRow }

// fold lays the four rows or suits of a set on each other.
func fold(set uint64) uint64 {
	set |= set >> (2 * stride)
	return (set | set>>stride) & (1<<stride - 1)
}
