package key

// seenSet holds the 64-bit hashes of states. Two of a million collide once in 30,000,000 checks.
type seenSet struct {
	slots []uint64
	count int
}

func (s *seenSet) clear() {
	if s.slots == nil {
		s.slots = make([]uint64, 1<<10)
	}
	s.slots = s.slots[:1<<10]
	s.count = 0
	clear(s.slots)
}

// add reports whether the hash is new.
func (s *seenSet) add(hash uint64) bool {
	if 2*s.count > len(s.slots) {
		old := s.slots
		s.slots = make([]uint64, 4*len(old))
		s.count = 0
		for _, h := range old {
			if h != 0 {
				s.add(h)
			}
		}
	}
	for i := hash; ; i++ {
		switch slot := &s.slots[i&uint64(len(s.slots)-1)]; *slot {
		case 0:
			*slot = hash
			s.count++
			return true
		case hash:
			return false
		}
	}
}
