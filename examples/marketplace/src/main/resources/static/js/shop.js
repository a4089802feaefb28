// The list of lots. It polls, and only the open panel holds a stream, since a browser allows few of those.
import { call } from './api.js';
import { setClock, timing } from './clock.js';
import { $, fill, h, oneAtATime } from './dom.js';
import { orderTable } from './orders.js';
import { openPanel } from './panel.js';
import * as say from './words.js';

const HEADINGS = {
  LIVE: 'Under the hammer',
  UPCOMING: 'Coming up',
  CLOSED: 'Results',
  bids: 'My bids',
  watchlist: 'Watchlist',
};

const user = () => $('#handle').value;
const chosen = () => location.hash.slice(1);

const redraw = oneAtATime(async () => {
  const { page, ...filters } = Object.fromEntries(new FormData($('#filters')));
  const personal = page === 'bids' || page === 'watchlist';
  const query = new URLSearchParams(Object.entries({ shelf: page, ...filters }).filter(([, value]) => value));
  const [lots, watchlist, orders] = await Promise.all([
    call(user(), 'GET', personal ? `my/${page}` : `lots?${query}`),
    call(user(), 'GET', 'my/watchlist'),
    page === 'bids' ? call(user(), 'GET', 'my/orders') : [],
  ]);
  const watched = new Set(watchlist.map((lot) => lot.product.id));

  $('#heading').textContent = HEADINGS[page];
  $('#filters').hidden = personal;
  fill($('#lots'), lots.map((lot) => card(lot, watched.has(lot.product.id))),
    lots.length === 0 && h('p.empty', {}, 'Nothing here yet.'));
  fill($('#orders'), orderTable(orders));
  if (lots.length === 0) return;
  setClock(lots[0].auction);
  if (!chosen()) location.replace(`#${lots[0].product.id}`);
});

function card({ product, auction, position }, watched) {
  const [label, time] = timing(auction);
  return h('article.card', { 'aria-current': product.id === chosen() && 'true' },
    h('img', { src: `art/${product.picture}.svg`, alt: '' }),
    h('span.tag', { 'data-position': position }, position ? say.position(position) : say.kind(auction)),
    h('button.watch', { value: product.id, 'aria-pressed': String(watched), 'aria-label': `Watch ${product.title}` }),
    h('h2', {}, h('a', { href: `#${product.id}` }, product.title)),
    h('dl', {},
      h('div', {},
        h('dt', {}, auction.outcome ? say.named(auction.outcome) : say.bidCount(auction)),
        h('dd', {}, say.money(auction.price ?? auction.startPrice))),
      h('div', {}, h('dt', {}, label), h('dd', {}, time))));
}

function show() {
  if (chosen()) openPanel(user(), chosen(), redraw);
  redraw();
}

$('#lots').addEventListener('click', async ({ target }) => {
  if (target.matches('a')) $('#panel').scrollIntoView({ block: 'nearest' });
  if (!target.matches('.watch')) return;
  await call(user(), target.ariaPressed === 'true' ? 'DELETE' : 'PUT', `my/watchlist/${target.value}`);
  redraw();
});

// Each tab keeps its own handle, so two tabs can bid against each other.
$('#handle').value = sessionStorage.getItem('handle') ?? user();
$('#handle').addEventListener('change', () => {
  sessionStorage.setItem('handle', user());
  show();
});
addEventListener('change', redraw);
addEventListener('hashchange', show);
setInterval(redraw, 2000);
show();
