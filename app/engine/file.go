package engine

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"io"
)

// A FileJob is a [Job] whose input comes with a file of any size. The file
// is sent after the JSON and not in it, since in wasm each pass over megabytes of JSON takes a second.
type FileJob[In, Out any] string

// Call waits for the job's output.
func (j FileJob[In, Out]) Call(ctx context.Context, e Engine, in In, file *io.SectionReader) (out Out, err error) {
	head, err := json.Marshal(in)
	if err != nil {
		return out, err
	}
	input := append(make([]byte, 0, len(head)+1+base64.StdEncoding.EncodedLen(int(file.Size()))), head...)
	input = append(input, '\n')
	piece := make([]byte, 3<<16) // a multiple of three, so that only the last is padded
	for at := int64(0); at < file.Size(); at += int64(len(piece)) {
		n, err := file.ReadAt(piece, at)
		if n < len(piece) && at+int64(n) < file.Size() {
			return out, err
		}
		input = base64.StdEncoding.AppendEncode(input, piece[:n])
	}

	var output []byte
	if err := e.Run(ctx, string(j), input, func(data []byte) { output = data }); err != nil {
		return out, err
	}
	err = json.Unmarshal(output, &out)
	return out, err
}

// Handle has a server answer the job with run.
func (j FileJob[In, Out]) Handle(s *Server, run func(ctx context.Context, in In, file []byte) (Out, error)) {
	s.handle(string(j), func(ctx context.Context, input []byte, output func([]byte)) error {
		head, encoded, _ := bytes.Cut(input, []byte("\n"))
		var in In
		if err := json.Unmarshal(head, &in); err != nil {
			return err
		}
		file, err := base64.StdEncoding.AppendDecode(nil, encoded)
		if err != nil {
			return err
		}
		out, err := run(ctx, in, file)
		if err != nil {
			return err
		}
		data, err := json.Marshal(out)
		if err == nil {
			output(data)
		}
		return err
	})
}
