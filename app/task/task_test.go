package task_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/task"
)

func TestOutcomeComesAsAValueUnlessTheTaskIsCancelled(t *testing.T) {
	for cancelled, want := range map[bool]string{false: "7 <nil>", true: "0 context canceled"} {
		d := apptest.NewDevice(t)
		env := d.Open("/credits").Site.Env()
		var got string
		slow := task.Start(env, func(context.Context) (int, error) {
			return 7, task.Sleep(context.Background(), env, time.Second) // it does not heed its context
		}).Then(func(n int, err error) { got = fmt.Sprint(n, " ", err) })
		d.Settle()
		d.Check("it is running", slow.Running(), true)
		if cancelled {
			slow.Cancel()
		}
		d.Wait(time.Second)
		d.Check("the outcome", []any{got, slow.Running()}, []any{want, false})
	}
}

func TestTaskGoesOnWhenItsWaiterGivesUp(t *testing.T) {
	d := apptest.NewDevice(t)
	env := d.Open("/credits").Site.Env()
	slow := task.Run(env, func(ctx context.Context) error { return task.Sleep(ctx, env, time.Minute) })
	var waited error
	task.Run(env, func(ctx context.Context) error {
		ctx, cancel := task.WithTimeout(ctx, env, time.Second)
		defer cancel()
		_, waited = slow.Wait(ctx)
		return nil
	})
	d.Settle()
	d.Wait(time.Second)
	d.Check("after a second", []any{waited, slow.Running()}, []any{context.Canceled, true})
}
