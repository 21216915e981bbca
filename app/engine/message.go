package engine

import (
	"encoding/json"
	"errors"
	"strings"

	"quartet/app/i18n"
)

// Besides replies, the worker posts these.
const (
	aliveMessage = "alive" // it has started, or is still at work
	deadMessage  = "dead"  // its program could not load, or has ended
)

// A request starts a job or, if it names none, cancels the one with its id.
type request struct {
	ID         int
	Job        string `json:",omitempty"`
	Language   string `json:",omitempty"` // for the coach's sentences
	Background bool   `json:",omitempty"`
	Input      []byte `json:"-"`
}

// message returns r with its input from the second line on, which spares both ends a pass over a long one.
func (r request) message() string { return encode(r) + "\n" + string(r.Input) }

func parseRequest(message string) (r request, err error) {
	head, input, _ := strings.Cut(message, "\n")
	r.Input = []byte(input)
	err = json.Unmarshal([]byte(head), &r)
	return r, err
}

// A reply has one output of a job or, without one, ends the job.
type reply struct {
	ID       int
	Output   []byte `json:"-"`
	Error    string `json:",omitempty"`
	Sentence string `json:",omitempty"` // the error in the player's language
}

func lastReply(id int, err error) reply {
	r := reply{ID: id}
	if err != nil {
		r.Error = err.Error()
	}
	if worded, ok := errors.AsType[*i18n.Error](err); ok {
		r.Sentence = worded.Sentence
	}
	return r
}

func (r reply) err() error {
	switch {
	case r.Sentence != "":
		return &i18n.Error{Sentence: r.Sentence, Cause: errors.New(r.Error)}
	case r.Error != "":
		return errors.New(r.Error)
	}
	return nil
}

// message returns r with its output on a second line, which spares both ends a pass over a long review.
func (r reply) message() string { return encode(r) + "\n" + string(r.Output) }

func parseReply(message string) (r reply, err error) {
	head, output, _ := strings.Cut(message, "\n")
	r.Output = []byte(output)
	err = json.Unmarshal([]byte(head), &r)
	return r, err
}

// encode returns a request or a reply as JSON. Both always have an encoding.
func encode(v any) string {
	data, _ := json.Marshal(v)
	return string(data)
}
