// Package analysis finds out what can be won, for the hint, the lamp and the review.
// It answers with the values of package finding, and leaves their wording to its callers.
package analysis
