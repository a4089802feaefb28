// Lots as cards, alone or under their sale.
import { timing } from './countdown.js';
import { h } from './dom.js';
import { formatOf } from './formats.js';
import * as say from './words.js';

/** A lot from "my bids" also holds the visitor's position and units. */
export function card(lot, { chosen, watched }) {
  const { product, auction, position } = lot;
  const format = formatOf(auction);
  const [label, time] = timing(auction);
  return h('article.card', { 'aria-current': product.id === chosen && 'true' },
    h('img', { src: `art/${product.picture}.svg`, alt: '' }),
    h('span.tag', { 'data-position': position }, position ? format.position(lot) : place(auction) ?? format.kind(auction)),
    h('button.watch', { value: product.id, 'aria-pressed': String(watched.has(product.id)), 'aria-label': `Watch ${product.title}` }),
    h('h2', {}, h('a', { href: `#${product.id}` }, product.title)),
    h('dl', {},
      h('div', {},
        h('dt', {}, auction.outcome ? say.named(auction.outcome) : format.demand(auction)),
        h('dd', {}, format.figure(auction).value)),
      h('div', {}, h('dt', {}, label), h('dd', {}, time))));
}

export const saleHeading = ({ notice, lots }) =>
  h('header.sale', {},
    h('h2', {}, notice.title),
    h('p.eyebrow', {}, `${lots.length} lots · ${lots.filter(({ auction }) => !auction.outcome).length} still open`),
    h('p.hint', {}, notice.description));

const place = ({ placement, round }) =>
  placement && `Lot ${placement.number}${round === 1 && placement.linked.length > 0 ? ' · Linked' : ''}`;
