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
	Shared  bool   `json:"shared,omitempty"` // they came in the links of results, not in a device's
}

// maxReceipts is how many links can be taken back.
const maxReceipts = 50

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

// Fill takes the player's own results from links that anyone in a chat could have forged.
// So it fills only daily games that have no try here. Its receipt has no key if there were none.
func (d *Devices) Fill(ctx context.Context, reports []saved.Report) (Receipt, error) {
	var a store.Addition
	for _, g := range d.Games {
		tries, err := d.Env.Store.ReadResults(ctx, store.Dailies(g.Name))
		if err != nil {
			return Receipt{}, err
		}
		for _, r := range reports {
			r.Player, r.Over = "", true
			if r.Purpose == saved.Daily && d.possible(g, r.Result) && !hasTry(tries, r.ID) {
				r.Extra = r.Extra || hasFirstTry(tries, r.Daily)
				a.Reports = append(a.Reports, r)
			}
		}
	}
	if a.Reports == nil {
		return Receipt{}, nil
	}
	return d.add(ctx, a, Receipt{Results: len(a.Reports), Shared: true})
}

// hasTry reports whether one of the tries is at the daily game with an id.
func hasTry(tries []saved.Result, id string) bool {
	return slices.ContainsFunc(tries, func(try saved.Result) bool { return try.ID == id })
}

// hasFirstTry reports whether a date has a try that is not an extra, in any mode.
func hasFirstTry(tries []saved.Result, date string) bool {
	return slices.ContainsFunc(tries, func(try saved.Result) bool { return try.Daily == date && !try.Extra })
}

// add stores an addition with its receipt, whose key is later than all others.
func (d *Devices) add(ctx context.Context, a store.Addition, r Receipt) (Receipt, error) {
	earlier, number := d.Receipts(), int(d.Env.Now().UnixMilli())
	if len(earlier) > 0 {
		last, _ := strconv.Atoi(earlier[0].Key)
		number = max(number, last+1)
	}
	var expired []string
	for _, old := range earlier[min(len(earlier), maxReceipts-1):] {
		expired = append(expired, old.Key)
	}
	r.Key, r.Date = strconv.Itoa(number), d.Env.Today().String()
	if err := d.Env.Store.Apply(ctx, a, r.Key, r, expired); err != nil {
		return Receipt{}, err
	}
	d.OnAdded()
	return r, nil
}
