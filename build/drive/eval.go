package drive

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/runtime"
)

// Eval returns the value of a JavaScript expression, decoded as JSON into a V.
// The expression may use await, and a promise is awaited. In it, $1, $2 and so
// on stand for args. Undefined and null give the zero V.
func Eval[V any](p *Page, expression string, args ...any) V {
	p.t.Helper()
	var value V
	if err := p.evaluate("("+expression+"\n)", args, &value); err != nil {
		p.fail("%s: %v", expression, err)
	}
	return value
}

// Do runs JavaScript statements, which may use await and $1, $2 and so on.
// It waits only for what they await.
func (p *Page) Do(statements string, args ...any) {
	p.t.Helper()
	if err := p.evaluate("{"+statements+"\n}", args, nil); err != nil {
		p.fail("%s: %v", statements, err)
	}
}

// Rejects returns the message of the Error that an expression must throw or reject with.
func (p *Page) Rejects(expression string, args ...any) string {
	p.t.Helper()
	var message *string
	body := "{ try { await (" + expression + "\n) } catch (e) { if (e instanceof Error) return e.message; throw e } }"
	if err := p.evaluate(body, args, &message); err != nil {
		p.fail("%s: want an Error, got %v", expression, err)
	} else if message == nil {
		p.fail("%s: want an Error, got none", expression)
	} else {
		return *message
	}
	return ""
}

// Wait waits until an expression, written as for [Eval], is truthy. An
// exception or a page that is still loading counts as not yet.
func (p *Page) Wait(expression string, args ...any) {
	p.t.Helper()
	var err error
	held := poll(func() bool {
		var holds bool
		err = p.evaluate("Boolean(await ("+expression+"\n))", args, &holds)
		return holds
	})
	if !held {
		p.fail("waited in vain for %s with %v (last error: %v)", expression, args, err)
	}
}

// evaluate runs the body of an async arrow function.
func (p *Page) evaluate(body string, args []any, result any) error {
	p.t.Helper()
	reply, err := call(p, runtime.Evaluate, runtime.EvaluateParams{
		Expression:    p.bind("async ", body, args),
		AwaitPromise:  new(true),
		ReturnByValue: new(true),
	})
	switch {
	case err != nil:
		return err
	case reply.ExceptionDetails != nil:
		return errors.New(describeException(reply.ExceptionDetails))
	case result == nil || len(reply.Result.Value) == 0 && reply.Result.UnserializableValue == "":
		return nil
	case reply.Result.UnserializableValue != "":
		return json.Unmarshal([]byte(reply.Result.UnserializableValue), result) // -0 is JSON, NaN an error
	}
	return json.Unmarshal(reply.Result.Value, result)
}

// bind returns a call of an arrow function whose parameters $1, $2 and so on are args.
func (p *Page) bind(modifier, body string, args []any) string {
	p.t.Helper()
	var names, values []string
	for i, arg := range args {
		value, err := json.Marshal(arg)
		must(p.t, err)
		names, values = append(names, fmt.Sprintf("$%d", i+1)), append(values, string(value))
	}
	return fmt.Sprintf("(%s(%s) => %s)(%s)", modifier, strings.Join(names, ", "), body, strings.Join(values, ", "))
}

func describeException(details *runtime.ExceptionDetails) string {
	if details.Exception == nil {
		return details.Text
	}
	return describe(details.Exception)
}

// describe returns a value as the console shows it.
func describe(object *runtime.RemoteObject) string {
	var text string
	if json.Unmarshal(object.Value, &text) == nil && object.Type == "string" {
		return text
	}
	return cmp.Or(object.Description, string(object.Value), string(object.Type))
}
