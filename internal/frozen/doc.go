// Package frozen holds samples of what each release stored, and the tests that every later one opens them whole.
//
// Each folder of testdata is named for the record format of a release, and was written by that release's
// own program: a history folder, its export, links and survey files, beside what that program answered
// when it read them. Never edit a sample. The browser's are in web/tests/testdata.
package frozen
