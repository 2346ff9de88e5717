package api

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// features lists all that a program can come to rely on in a package, much as Go's api/go1.txt does.
func features(p *types.Package) (lines []string) {
	spell := speller{p}
	for _, name := range p.Scope().Names() {
		if !p.Scope().Lookup(name).Exported() {
			continue
		}
		switch object := p.Scope().Lookup(name).(type) {
		case *types.Const:
			lines = append(lines, fmt.Sprintf("const %s %s = %s", name, spell.of(object.Type()), object.Val().ExactString()))
		case *types.Var:
			lines = append(lines, fmt.Sprintf("var %s %s", name, spell.of(object.Type())))
		case *types.Func:
			lines = append(lines, "func "+name+spell.signature(object.Signature()))
		case *types.TypeName:
			lines = append(lines, spell.typeFeatures(object.Type())...)
		}
	}
	return lines
}

// speller writes types as they are seen from one package.
type speller struct{ from *types.Package }

func (s speller) of(t types.Type) string {
	return strings.ReplaceAll(types.TypeString(t, types.RelativeTo(s.from)), module, "")
}

func (s speller) typeFeatures(t types.Type) []string {
	head := "type " + s.of(t)
	lines := []string{head + " " + s.of(t.Underlying())}
	if structure, ok := t.Underlying().(*types.Struct); ok {
		lines = []string{head + " struct"}
		if types.Comparable(t) {
			lines = append(lines, head+" struct, comparable")
		}
		for field := range structure.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("%s struct, %s %s", head, field.Name(), s.of(field.Type())))
			}
		}
	}
	onValues := types.NewMethodSet(t)
	for selection := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		method, receiver := selection.Obj().(*types.Func), s.of(t)
		if onValues.Lookup(s.from, method.Name()) == nil {
			receiver = "*" + receiver
		}
		if method.Exported() {
			lines = append(lines, fmt.Sprintf("method (%s) %s%s", receiver, method.Name(), s.signature(method.Signature())))
		}
	}
	return lines
}

// signature leaves out the names of parameters and results, which no caller can depend on.
func (s speller) signature(signature *types.Signature) string {
	unnamed := func(tuple *types.Tuple) *types.Tuple {
		variables := slices.Collect(tuple.Variables())
		for i, v := range variables {
			variables[i] = types.NewParam(0, nil, "", v.Type())
		}
		return types.NewTuple(variables...)
	}
	bare := types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	return strings.TrimPrefix(s.of(bare), "func")
}
