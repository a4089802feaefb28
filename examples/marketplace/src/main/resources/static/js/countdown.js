// Counts down from the server's time. The visitor's clock may be wrong, so only its stopwatch is used.
import { h } from './dom.js';

let offset = 0;

/** Sets the clock from a fresh view, and redraws every countdown. */
export function setClock(auction) {
  offset = Date.parse(auction.serverTime) - performance.now();
  tick();
}

export const countdown = (instant) => h('time', { 'data-until': instant });

/** Returns a function that takes fresh views and calls back when the first of their prices moves, since that is no event. */
export function atNextMove(callback) {
  let timer;
  return (auctions) => {
    clearTimeout(timer);
    const waits = auctions.filter(({ nextMove }) => nextMove)
      .map(({ nextMove, serverTime }) => Date.parse(nextMove.at) - Date.parse(serverTime));
    // A timer cannot hold a wait of weeks, and fires at once instead.
    if (waits.length > 0) timer = setTimeout(callback, Math.min(...waits, 3_600_000));
  };
}

/** Returns a label and a time for a view: a countdown while one runs. */
export function timing(auction) {
  switch (auction.status) {
    case 'SCHEDULED': return ['Starts in', countdown(auction.startsAt)];
    case 'LIVE': return ['Ends in', countdown(auction.endsAt)];
    case 'PAUSED': return ['Bidding', h('time', {}, 'Paused')];
    default: return ['Bidding', h('time', {}, 'Ended')];
  }
}

function tick() {
  for (const element of document.querySelectorAll('[data-until]')) {
    const seconds = Math.max(0, Math.ceil((Date.parse(element.dataset.until) - offset - performance.now()) / 1000));
    const text = span(seconds);
    if (element.textContent !== text) element.textContent = text;
    element.classList.toggle('urgent', seconds <= 60);
  }
}

function span(seconds) {
  const minutes = Math.floor(seconds / 60);
  const pad = (count) => String(count % 60).padStart(2, '0');
  if (minutes === 0) return `${seconds}s`;
  return minutes < 60 ? `${minutes}m ${pad(seconds)}s` : `${Math.floor(minutes / 60)}h ${pad(minutes)}m`;
}

setInterval(tick, 250);
