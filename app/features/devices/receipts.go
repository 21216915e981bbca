package devices

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"quartet/app/saved"
	"quartet/app/store"
)

// A Receipt names what one link has added, so that the player can take it back.
type Receipt struct {
	Key     string `json:"-"`
	Date    string `json:"date"`
	Results int    `json:"results"`
	Sender  string `json:"sender,omitempty"`
	Game    string `json:"game,omitempty"` // of a result's link; "" for a device's
}

// mostReceipts is how many links can be taken back.
const mostReceipts = 50

func (d *Devices) receipts() store.Bucket[Receipt] {
	return store.NewBucket[Receipt](d.Env.Store, store.ReceiptsBucket)
}

// Receipts returns what can be taken back, the latest first.
func (d *Devices) Receipts() (receipts []Receipt) {
	all := d.receipts().All()
	for _, key := range slices.Backward(slices.Sorted(maps.Keys(all))) {
		r := all[key]
		r.Key = key
		receipts = append(receipts, r)
	}
	return receipts
}

// Accept adds what a link offers.
func (d *Devices) Accept(ctx context.Context, o Offer) error {
	if o.Empty() {
		return nil
	}
	_, err := d.add(ctx, o.Addition, Receipt{Results: len(o.Reports), Sender: o.Sender})
	return err
}

// Fill takes the player's own result from a link that anyone in a chat could have
// forged. So it fills only a day that has no try here, and returns the key of its receipt, or else "".
func (d *Devices) Fill(ctx context.Context, report saved.Report) (key string, err error) {
	report.Player, report.Over = "", true
	if report.Purpose != saved.Daily || !slices.ContainsFunc(d.Games, func(g Game) bool { return d.possible(g, report.Result) }) {
		return "", nil
	}
	tries, err := d.Env.Store.ReadResults(ctx, store.Dailies(report.Game))
	if err != nil {
		return "", err
	}
	for _, try := range tries {
		if try.ID == report.ID {
			return "", nil
		}
		if try.Daily == report.Daily && !try.Extra { // that stays the day's result
			report.Extra = true
		}
	}
	return d.add(ctx, store.Addition{Reports: []saved.Report{report}}, Receipt{Results: 1, Game: report.Game})
}

// add gives the receipt a key that is later than all others.
func (d *Devices) add(ctx context.Context, a store.Addition, r Receipt) (key string, err error) {
	earlier, number := d.Receipts(), int(d.Env.Now().UnixMilli())
	if len(earlier) > 0 {
		last, _ := strconv.Atoi(earlier[0].Key)
		number = max(number, last+1)
	}
	var expired []string
	for _, old := range earlier[min(len(earlier), mostReceipts-1):] {
		expired = append(expired, old.Key)
	}
	key, r.Date = strconv.Itoa(number), d.Env.Today().String()
	if err := d.Env.Store.Apply(ctx, a, key, r, expired); err != nil {
		return "", err
	}
	d.OnAdded()
	return key, nil
}
