package words

import (
	"errors"

	"github.com/patience/patience/internal/finding"
)

// refusalError is a refusal on its way up through functions that return errors.
type refusalError struct{ refusal finding.Refusal }

func (e *refusalError) Error() string { return Clause(e.refusal.Why) }

// Refuse makes an error of a refusal. Its text is the fact's clause.
func Refuse(why finding.Fact, inTheWay ...finding.Place) error {
	return &refusalError{finding.Refusal{Why: why, InTheWay: inTheWay}}
}

// RefusalIn returns the refusal that an error is or wraps.
func RefusalIn(err error) (finding.Refusal, bool) {
	refused, ok := errors.AsType[*refusalError](err)
	if !ok {
		return finding.Refusal{}, false
	}
	return refused.refusal, true
}
