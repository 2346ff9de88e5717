package finding

// Crux returns the one fact, among those that another wraps, that the cards should show.
func Crux(fact Fact) Fact {
	switch f := fact.(type) {
	case Tempting:
		return Crux(f.Reason)
	case AgainstKnownWin:
		return Crux(f.InTheWin)
	case Slip:
		if f.InTheWin == nil {
			return f.Afterwards
		}
		return Crux(f.InTheWin)
	case AimsDiffer:
		return Crux(f.Reason)
	case ByMethod:
		if f.Why != nil {
			return Crux(f.Why)
		}
	case MethodWins:
		return Crux(f.Coach) // The rest of the method's line is not known to keep the win.
	case PlayOnAlone:
		if !f.Better && hasDetail(f.Method) {
			return Crux(f.Method)
		}
	case KeyAdvice:
		if f.Foremost != nil {
			return f.Foremost
		}
	}
	return fact
}

// hasDetail reports whether a reason of the method's says more than that the method makes the move.
func hasDetail(method Fact) bool {
	by, isRule := method.(ByMethod)
	return method != nil && (!isRule || by.Why != nil)
}
