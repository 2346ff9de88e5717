package adapt

// Lazy holds a search's working memory, which a coach that only recalls what is proved never needs.
type Lazy[T any] struct{ value *T }

// Get returns the value, which is zero at first.
func (l *Lazy[T]) Get() *T {
	if l.value == nil {
		l.value = new(T)
	}
	return l.value
}
