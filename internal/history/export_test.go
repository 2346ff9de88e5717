package history

// Includes lets the tests check that a merge has lost nothing.
var Includes = includes
