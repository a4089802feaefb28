// The bid form: which fields a lot needs, and what the visitor chose in them.
import { $, fill, h } from './dom.js';
import { formatOf } from './formats.js';
import * as say from './words.js';

const form = $('#bid');

/** What the form offered when it was last drawn, or nothing after a reset. */
let offered;

export function resetForm() {
  form.reset();
  offered = undefined;
}

/** Leaves the units, which the next bid is likely to repeat. */
export function clearAmount() {
  form.amount.value = '';
}

export function drawForm(auction, quickBids, mine) {
  const offer = formatOf(auction).form(auction, mine);
  form.hidden = auction.status !== 'LIVE';
  form.amount.hidden = form.amount.disabled = Boolean(offer.take);
  form.amount.placeholder = offer.prompt ?? '';
  $('#bid .primary').textContent = offer.take ? `Take at ${say.money(offer.take)}` : 'Place bid';
  $('#rules').textContent = offer.rules;

  $('#quantity').hidden = form.units.disabled = auction.quantity === 1;
  if (offer.units) Object.assign(form.units, { min: offer.units.min, max: offer.units.max });
  // Only when the visitor's own bid has changed, since they may be typing.
  if (offer.units?.last && offer.units.last.asked !== offered?.units?.last?.asked) {
    form.units.value = offer.units.last.asked;
    form.allOrNothing.checked = offer.units.last.allOrNothing;
  }

  fill($('#quick'), offer.quickBids && quickBids.map((bid) =>
    h('button', { type: 'button', value: bid.amount, disabled: offer.quickBids === 'disabled' }, say.money(bid))));
  fill($('#buy'), auction.buyNow &&
    h('button.buy', { type: 'button', value: auction.buyNow.amount }, `Buy now for ${say.money(auction.buyNow)}`));
  offered = { ...offer, currency: auction.startPrice.currency };
}

/** Calls back with what the visitor chose and what the page added, and locks the form until the callback is done. */
export function onBid(send) {
  const submit = async (choice) => {
    if (!offered || !form.units.reportValidity()) return;
    const quantity = { units: form.units.valueAsNumber, allOrNothing: form.allOrNothing.checked };
    $('#bid fieldset').disabled = true;
    await send({ ...choice, ...quantity }, { currency: offered.currency, ...offered.take });
    $('#bid fieldset').disabled = false;
  };
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    submit(form.amount.disabled ? {} : { amount: form.amount.value });
  });
  form.addEventListener('click', (event) => {
    const { target } = event;
    // The second half of a double click would be a second take.
    if (target.matches('button') && event.detail > 1) event.preventDefault();
    else if (target.matches('button[value]')) submit({ amount: target.value, buyNow: target.matches('.buy') });
  });
}
