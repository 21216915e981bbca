package progress

// trendLength is how many of a game's latest results its progress is drawn from.
const trendLength = 100
