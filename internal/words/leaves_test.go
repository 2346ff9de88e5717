package words_test

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/patience/patience/"

// The public packages import words and finding, so anything more would soon be a cycle.
func TestFindingAndWordsAreLeaves(t *testing.T) {
	allowed := map[string][]string{
		"../finding": {"card"},
		".":          {"card", "internal/finding"},
	}
	for folder, may := range allowed {
		pkg, err := build.ImportDir(folder, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range pkg.Imports {
			if own, isOwn := strings.CutPrefix(path, module); isOwn && !slices.Contains(may, own) {
				t.Errorf("package %s imports %s, and may import only %v", pkg.Name, own, may)
			}
		}
	}
}

// Clause panics on a fact that no topic words, which the compiler cannot see.
func TestEveryKindOfFactHasItsWords(t *testing.T) {
	worded := map[string]bool{}
	inspect(t, "*.go", func(node ast.Node) {
		var types []ast.Expr
		switch node := node.(type) {
		case *ast.CaseClause:
			types = node.List
		case *ast.TypeAssertExpr:
			types = []ast.Expr{node.Type}
		}
		for _, expr := range types {
			if selector, ok := expr.(*ast.SelectorExpr); ok {
				worded[selector.Sel.Name] = true
			}
		}
	})
	kinds := 0
	inspect(t, "../finding/*.go", func(node ast.Node) {
		if method, ok := node.(*ast.FuncDecl); ok && method.Name.Name == "fact" {
			kinds++
			if kind := fmt.Sprint(method.Recv.List[0].Type); !worded[kind] {
				t.Errorf("no topic has a case for finding.%s", kind)
			}
		}
	})
	if kinds == 0 {
		t.Error("no kind of fact was found")
	}
}

func inspect(t *testing.T, pattern string, visit func(ast.Node)) {
	paths, _ := filepath.Glob(pattern) // Only a malformed pattern is an error.
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			visit(node)
		}
	}
}
