// Counts down from the server's time. The visitor's clock may be wrong, so only its stopwatch is used.
import { h } from './dom.js';

let offset = 0;

/** Sets the clock from a fresh view, and redraws every countdown. */
export function setClock(auction) {
  offset = Date.parse(auction.serverTime) - performance.now();
  tick();
}

/** Returns a label and a time for a view: a countdown while one runs. */
export function timing(auction) {
  switch (auction.status) {
    case 'SCHEDULED': return ['Starts in', h('time', { 'data-until': auction.startsAt })];
    case 'LIVE': return ['Ends in', h('time', { 'data-until': auction.endsAt })];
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
  return minutes < 60 ? `${minutes}m ${pad(seconds)}s` : `${Math.floor(minutes / 60)}h ${pad(minutes)}m`;
}

setInterval(tick, 250);
