package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/ui/bridge"
)

const module = "github.com/patience/patience"

// Exchange holds every type that crosses between the page and its engine.
type Exchange struct {
	Request protocol.Request `json:"request"`
	Carried protocol.Carried `json:"carried"`
	Answer  protocol.Answer  `json:"answer"`
	Answers bridge.Answers   `json:"answers"`
	Mark    protocol.Mark    `json:"mark"` // It is the key of a map, which reflection does not reach.
}

// pageNames are the types that the page knows by another name. It has actions of its own, and every scene that it sees is an answer.
var pageNames = map[reflect.Type]string{
	reflect.TypeFor[protocol.Action](): "Offer",
	reflect.TypeFor[protocol.Answer](): "Scene",
}

// buildSchema describes Exchange. It reads the values of named string types from the sources under root.
func buildSchema(root string) ([]byte, error) {
	unions := jsonschema.Definitions{"Card": {Type: "string", Description: `A rank and a suit such as "TH", or "--" for none.`}}
	var failure error
	reflector := jsonschema.Reflector{Anonymous: true, ExpandedStruct: true, Namer: func(t reflect.Type) string { return pageNames[t] }}
	reflector.Mapper = func(t reflect.Type) *jsonschema.Schema {
		folder, isOurs := strings.CutPrefix(t.PkgPath(), module)
		switch {
		case t == reflect.TypeFor[card.Card]():
			return &jsonschema.Schema{Ref: "#/$defs/Card"}
		case t == reflect.TypeFor[json.RawMessage]():
			return &jsonschema.Schema{Extras: map[string]any{"tsType": "unknown"}}
		case t == reflect.TypeFor[protocol.Marks]():
			return &jsonschema.Schema{Extras: map[string]any{"tsType": "Partial<Record<Mark, string[] | null>>"}}
		case t.Kind() == reflect.String && isOurs:
			values, err := constantsOf(filepath.Join(root, folder), t.Name())
			if err != nil {
				failure = err
			}
			unions[t.Name()] = &jsonschema.Schema{Type: "string", Enum: values}
			return &jsonschema.Schema{Ref: "#/$defs/" + t.Name()}
		}
		return nil
	}
	schema := reflector.Reflect(Exchange{})
	schema.Title = "Exchange"
	// Go writes more keys of these than it needs to read.
	schema.Definitions["Setup"].Required = []string{"game"}
	schema.Definitions["Request"].Required = nil
	for name, union := range unions {
		schema.Definitions[name] = union
	}
	if failure != nil {
		return nil, failure
	}
	return json.Marshal(schema)
}

// constantsOf returns the values of a package's string constants that are declared with a type.
func constantsOf(folder, typeName string) (values []any, err error) {
	files, err := filepath.Glob(filepath.Join(folder, "*.go"))
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for node := range ast.Preorder(file) {
			spec, isValue := node.(*ast.ValueSpec)
			if !isValue || len(spec.Values) != 1 {
				continue
			}
			declared, isNamed := spec.Type.(*ast.Ident)
			literal, isLiteral := spec.Values[0].(*ast.BasicLit)
			if isNamed && isLiteral && declared.Name == typeName {
				value, _ := strconv.Unquote(literal.Value) // The parser has checked it.
				values = append(values, value)
			}
		}
	}
	return values, err
}
