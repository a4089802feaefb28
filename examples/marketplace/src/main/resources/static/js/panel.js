// The bid panel. It draws what the view holds and knows no auction rule. An event makes it read the view again.
import { call, follow, placeBid } from './api.js';
import { setClock, timing } from './clock.js';
import { $, fill, h, oneAtATime } from './dom.js';
import * as say from './words.js';

/** The user and the lot on show. An answer that comes for an earlier one is dropped. */
let open;

export function openPanel(user, lot, onBid) {
  open?.stop?.();
  open = { user, lot: encodeURIComponent(lot), onBid };
  $('#bid').reset();
  $('#answer').textContent = '';
  refresh();
}

const refresh = oneAtATime(async () => {
  const shown = open;
  const read = (path) => call(shown.user, 'GET', `${path}/${shown.lot}`);
  try {
    const [lot, mine] = await Promise.all([read('lots'), read('my/bids')]);
    if (shown !== open) return;
    shown.currency = lot.auction.startPrice.currency;
    shown.stop ??= follow(shown.lot, lot.auction.sequence, refresh, showConnection);
    draw(lot, mine);
  } catch (problem) {
    if (problem.status === 404) $('#panel').hidden = true;
    else setTimeout(refresh, 1000);
    throw problem;
  }
});

function showConnection(connected) {
  $('#connection').textContent = connected ? 'Live' : 'Reconnecting';
  $('#connection').classList.toggle('on', connected);
  // A sleeping laptop stops the stopwatch too, so the clock is set again.
  if (connected) refresh();
}

function draw({ product, auction, quickBids, history }, mine) {
  const [label, time] = timing(auction);
  fill($('#about'),
    h('img', { src: `art/${product.picture}.svg`, alt: '' }),
    h('div', {}, h('p.eyebrow', {}, `${product.category} · ${say.kind(auction)}`), h('h2', {}, product.title)),
    h('p.hint', {}, product.description));
  fill($('#figures'),
    h('div', {},
      h('p.eyebrow', {}, say.priceLabel(auction)),
      h('p.price', {}, say.money(auction.price ?? auction.startPrice)),
      h('p.hint', {}, [say.bidCount(auction), say.reserve(auction)].filter(Boolean).join(' · '))),
    h('div', {}, h('p.eyebrow', {}, label), time, h('p.hint', {}, time.dataset.until && `at ${say.timeOfDay(time.dataset.until)}`)));
  fill($('#standing'),
    auction.outcome && h('p.banner', {}, h('b', {}, say.outcome(auction))),
    mine.position !== 'NOT_BIDDING' && h('p.banner', { 'data-position': mine.position },
      h('b', {}, say.position(mine.position)), mine.ownBid && h('span', {}, `Your bid: ${say.money(mine.ownBid)}`)));

  $('#bid').hidden = auction.status !== 'LIVE';
  $('#bid').amount.placeholder = say.prompt(auction, mine);
  $('#rules').textContent = say.rules(auction);
  fill($('#quick'), quickBids.map((bid) =>
    h('button', { type: 'button', value: bid.amount, disabled: mine.position === 'WINNING' }, say.money(bid))));
  fill($('#buy'), auction.buyNow &&
    h('button.buy', { type: 'button', value: auction.buyNow.amount }, `Buy now for ${say.money(auction.buyNow)}`));

  fill($('#history'), history.map((line) => historyLine(line, mine)), history.length === 0 && h('li.hint', {}, 'No bids yet.'));
  $('#panel').hidden = false;
  setClock(auction);
}

function historyLine(line, mine) {
  return h(line.voided ? 'li.voided' : 'li', {},
    h(line.paddle === mine.paddle ? 'span.paddle.mine' : 'span.paddle', {}, line.paddle),
    h('span', {}, line.paddle === mine.paddle ? 'You' : `Paddle ${line.paddle}`, line.automatic && h('small', {}, 'automatic')),
    h('time', {}, say.timeOfDay(line.at)),
    h('b', {}, line.amount ? say.money(line.amount) : 'Sealed'));
}

async function bid(amount, buyNow) {
  const shown = open;
  const tell = (text) => shown === open && ($('#answer').textContent = text);
  tell('');
  $('#bid fieldset').disabled = true;
  try {
    await placeBid(shown.user, shown.lot, { amount, currency: shown.currency, buyNow }, () => tell('No answer yet. Sending it again…'));
    tell('');
    $('#bid').reset();
  } catch (problem) {
    tell(say.trouble(problem));
  }
  $('#bid fieldset').disabled = false;
  // A hidden raise is no event.
  refresh();
  shown.onBid();
}

$('#bid').addEventListener('submit', (event) => {
  event.preventDefault();
  bid(event.target.amount.value, false);
});
$('#bid').addEventListener('click', ({ target }) => {
  if (target.matches('button[value]')) bid(target.value, target.matches('.buy'));
});
