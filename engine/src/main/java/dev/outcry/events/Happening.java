package dev.outcry.events;

import dev.outcry.EntryKind;
import dev.outcry.Money;
import dev.outcry.PaymentReference;
import dev.outcry.Terms;
import dev.outcry.rules.Board;
import dev.outcry.rules.Fact;
import dev.outcry.rules.Head;
import dev.outcry.rules.History;
import dev.outcry.rules.LogEntry;
import dev.outcry.rules.Standing;
import dev.outcry.rules.Views;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * One event, before it is told to anybody.
 *
 * @param before the board of the entry before
 */
record Happening(EventType type, long sequence, Board before, LogEntry entry) {

    PublicEvent forPublic(Head head) {
        Currency currency = head.terms().currency();
        boolean listsBids = type == EventType.BID_PLACED || entry.kind() == EntryKind.RESERVE_LOWERED;
        return new PublicEvent(
                type,
                entry.auction(),
                entry.round(),
                sequence,
                entry.at(),
                entry.listing(currency),
                Views.nextValidBidAfter(entry, head),
                listsBids ? History.lines(before, entry, currency) : List.of());
    }

    Event forOperator(Terms current, IntFunction<Standing> standings) {
        Envelope envelope =
                new Envelope(type, sequence, entry.at(), entry.listing(current.currency()), current.seller());
        Fact fact = entry.fact();
        IntFunction<Party> party = paddle -> new Party(standings.apply(paddle).user(), paddle);
        Supplier<Party> bidder = () -> party.apply(fact.paddle().orElseThrow());
        Supplier<Money> amount = () -> new Money(fact.amount().orElseThrow(), current.currency());
        Supplier<Terms> terms = () -> fact.terms().orElseThrow().withSeller(current.seller());
        return switch (type) {
            case CREATED -> new Event.Created(envelope, terms.get());
            case STARTED -> new Event.Started(envelope);
            case BID_PLACED ->
                new Event.BidPlaced(
                        envelope,
                        bidder.get(),
                        new Money(entry.bid().price(), current.currency()),
                        entry.bid().units(),
                        entry.number());
            case OUTBID ->
                entry.kind() == EntryKind.UNITS_LOST
                        ? new Event.Outbid(
                                envelope,
                                bidder.get(),
                                fact.units().orElseThrow().held())
                        : new Event.Outbid(envelope, party.apply(before.leader().orElseThrow()), 0);
            case UNITS_REGAINED ->
                new Event.UnitsRegained(
                        envelope, bidder.get(), fact.units().orElseThrow().held());
            case RESERVE_MET -> new Event.ReserveMet(envelope);
            case EXTENDED -> new Event.Extended(envelope);
            case PAUSED -> new Event.Paused(envelope);
            case RESUMED -> new Event.Resumed(envelope);
            case END_MOVED -> new Event.EndMoved(envelope);
            case ENDING_SOON -> new Event.EndingSoon(envelope);
            case TERMS_REVISED -> new Event.TermsRevised(envelope, terms.get());
            case RESERVE_LOWERED -> new Event.ReserveLowered(envelope);
            case MAXIMUM_LOWERED -> new Event.MaximumLowered(envelope, bidder.get());
            case BID_RETRACTED ->
                new Event.BidRetracted(envelope, bidder.get(), fact.subject().orElseThrow());
            case BID_VOIDED ->
                new Event.BidVoided(envelope, bidder.get(), fact.subject().orElseThrow());
            case BIDDER_REMOVED -> new Event.BidderRemoved(envelope, bidder.get());
            case CORRECTED ->
                new Event.Corrected(envelope, entry.board().lead().map(lead -> party.apply(lead.paddle())));
            case CLOSED -> new Event.Closed(envelope, entry.board().outcome().orElseThrow(), fact.until());
            case SOLD -> new Event.Sold(envelope, bidder.get(), amount.get(), fact.unitsAsked());
            case SALE_SETTLED -> new Event.SaleSettled(envelope, bidder.get(), amount.get(), fact.unitsAsked());
            case SALE_VOIDED -> new Event.SaleVoided(envelope, bidder.get(), amount.get(), fact.unitsAsked());
            case BIDS_DECLINED -> new Event.BidsDeclined(envelope, fact.until());
            case OFFER_MADE ->
                new Event.OfferMade(
                        envelope, bidder.get(), amount.get(), fact.until().orElseThrow());
            case OFFER_ACCEPTED -> new Event.OfferAccepted(envelope, bidder.get());
            case OFFER_DECLINED -> new Event.OfferDeclined(envelope, bidder.get());
            case OFFER_EXPIRED -> new Event.OfferExpired(envelope, bidder.get());
            case RELISTED -> new Event.Relisted(envelope, terms.get());
            case RELIST_CANCELLED -> new Event.RelistCancelled(envelope);
            case DEPOSIT_APPLIED -> new Event.DepositApplied(envelope, bidder.get(), amount.get(), payment(standings));
            case DEPOSIT_REFUNDED ->
                new Event.DepositRefunded(envelope, bidder.get(), amount.get(), payment(standings));
        };
    }

    private Optional<PaymentReference> payment(IntFunction<Standing> standings) {
        Fact fact = entry.fact();
        return standings.apply(fact.paddle().orElseThrow()).payments().stream()
                .skip(fact.subject().orElseThrow())
                .findFirst();
    }
}
