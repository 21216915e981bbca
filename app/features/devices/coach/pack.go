package coach

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"quartet/app/day"
	"quartet/app/features/devices/parcel"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/store"
)

const (
	version    = 1
	maxPlayers = 8             // ids of one player
	threeYears = 3*365 + 1 + 1 // days, with a leap day and a friend's tomorrow
	latest     = 6             // results that have their detail before any older day is packed
)

// A packer has all that a link could carry, each list with the most important first.
type packer struct {
	page string
	contents
	days []saved.Result
}

// A plan says how much of each of a packer's lists goes into a link.
type plan struct {
	settings, entries, records int
	days                       int // counted back from the last, whether played or not
	detailed                   int // results of those days
}

// pack returns a link with as much of a parcel as fits.
func pack(order parcel.Order) parcel.Link {
	p := newPacker(order)
	span := 0
	if len(p.days) > 0 {
		span = int(dayOf(p.days[0])-dayOf(p.days[len(p.days)-1])) + 1
	}

	// So that no list crowds out another, each gets a little room before the days take theirs.
	const share = parcel.MaxLink / 12
	first := len(p.page) + share
	var chosen plan
	steps := []struct {
		count      *int
		most, room int
	}{
		{&chosen.settings, min(len(p.settings), 1), first}, // the name
		{&chosen.entries, len(p.entries), first},
		{&chosen.settings, len(p.settings), first + share},
		{&chosen.records, len(p.records), first + 2*share},
		{&chosen.detailed, latest, parcel.MaxLink},
		{&chosen.days, min(span, threeYears), parcel.MaxLink},
		{&chosen.records, len(p.records), parcel.MaxLink},
		{&chosen.settings, len(p.settings), parcel.MaxLink},
		{&chosen.entries, len(p.entries), parcel.MaxLink},
		{&chosen.days, span, parcel.MaxLink},
		{&chosen.detailed, len(p.days), parcel.MaxLink},
	}
	for _, step := range steps {
		grow(step.count, step.most, func() bool {
			url, ok := p.link(chosen)
			return ok && len(url) <= step.room
		})
	}

	var packed parcel.Link
	packed.URL, _ = p.link(chosen) // it was found to fit
	if chosen.days < span {
		packed.Since = p.firstDay(chosen).String()
	}
	return packed
}

// grow raises a count towards most, as far as fits allows.
func grow(count *int, most int, fits func() bool) {
	least := *count
	*count = max(most, least)
	if *count == least || fits() {
		return
	}
	more := sort.Search(most-least, func(i int) bool {
		*count = least + i + 1
		return !fits()
	})
	*count = least + more
}

func newPacker(order parcel.Order) *packer {
	p := &packer{page: order.Page}
	p.players = order.Players[:min(len(order.Players), maxPlayers)]
	p.entries = inOrder(order.Entries)
	for name, value := range order.Settings {
		p.settings = append(p.settings, setting{name, value})
	}
	slices.SortFunc(p.settings, func(a, b setting) int {
		nameFirst := oneIf(b.name == store.NameSetting) - oneIf(a.name == store.NameSetting)
		return cmp.Or(nameFirst, len(a.value)-len(b.value), cmp.Compare(a.name, b.name))
	})

	p.records = slices.DeleteFunc(order.Records, outOfRange)
	p.days = slices.DeleteFunc(order.Days, outOfRange)
	slices.SortFunc(p.days, func(a, b saved.Result) int {
		return cmp.Or(cmp.Compare(b.Daily, a.Daily), cmp.Compare(a.ID, b.ID))
	})
	return p
}

// inOrder returns entries by their names, those of the smallest buckets first.
func inOrder(entries map[string]saved.Entry) (all []entry) {
	bucketOf := func(name string) string {
		bucket, _, _ := strings.Cut(name, "/")
		return bucket
	}
	sizes := map[string]int{}
	for name, e := range entries {
		all = append(all, entry{name, e})
		sizes[bucketOf(name)]++
	}
	slices.SortFunc(all, func(a, b entry) int {
		return cmp.Or(sizes[bucketOf(a.name)]-sizes[bucketOf(b.name)], cmp.Compare(a.name, b.name))
	})
	return all
}

// outOfRange reports whether a result has a number that the format cannot hold.
func outOfRange(r saved.Result) bool {
	largest := max(r.Score, r.UnaidedScore, r.Played, r.Millis)
	return min(r.Score, r.UnaidedScore) < 0 || largest >= 1<<longestNumber || dayOf(r) >= lastDay
}

// dayOf returns the day of a daily game, and that on which any other was begun. It is never before the first.
func dayOf(r saved.Result) day.Day {
	d, _ := day.Parse(cmp.Or(r.Daily, r.Began)) // a decoder's blank result has none
	return max(d, day.First)
}

func (p *packer) firstDay(chosen plan) day.Day { return dayOf(p.days[0]) + 1 - day.Day(chosen.days) }

// link returns the link for a plan. It is not ok if unpacking would refuse it as too much work.
func (p *packer) link(chosen plan) (url string, ok bool) {
	e := newEncoder()
	s := newStream(e)
	s.contents(contents{
		players:  p.players,
		settings: p.settings[:chosen.settings],
		entries:  p.entries[:chosen.entries],
		records:  p.records[:chosen.records],
		series:   p.seriesOf(chosen),
	})
	return p.page + "#" + link.Wrap(version, e.finish()), !s.spent()
}

// seriesOf sorts the days of a plan by their modes.
func (p *packer) seriesOf(chosen plan) (all []series) {
	for i, r := range p.days {
		d := dayOf(r)
		if d < p.firstDay(chosen) {
			break
		}
		n := slices.IndexFunc(all, func(each series) bool { return each.game == r.Game && each.mode == r.Mode })
		if n < 0 {
			n = len(all)
			all = append(all, series{game: r.Game, mode: r.Mode, last: d, results: map[day.Day]saved.Result{}})
		}
		if i >= chosen.detailed {
			r.Source = saved.Brief
		}
		all[n].first, all[n].results[d] = d, r
	}
	return all
}
