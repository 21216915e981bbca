package referee

import "sync"

// A Queue runs tasks one at a time, in the order given, so that no input is
// lost or overtaken while an earlier one waits. The zero value is ready.
type Queue struct {
	mu    sync.Mutex
	tasks []func() // the first is running
}

// Do adds a task and returns at once.
func (q *Queue) Do(task func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.tasks = append(q.tasks, task)
	if len(q.tasks) == 1 {
		go q.run(task)
	}
}

func (q *Queue) run(task func()) {
	for task != nil {
		task()
		task = q.next()
	}
}

func (q *Queue) next() func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.tasks[0] = nil
	if q.tasks = q.tasks[1:]; len(q.tasks) == 0 {
		return nil
	}
	return q.tasks[0]
}
