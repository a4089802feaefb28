package dev.outcry.jdbc.store;

import dev.outcry.AuctionId;
import dev.outcry.SaleId;
import dev.outcry.Status;
import dev.outcry.UserId;
import dev.outcry.fraud.Finding;
import dev.outcry.fraud.FlagStatus;
import dev.outcry.fraud.Trace;
import dev.outcry.spi.Delivery;
import dev.outcry.spi.Holding;
import dev.outcry.spi.Mark;
import dev.outcry.spi.StoredHead;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.sqlobject.statement.SqlQuery;

/**
 * The queries that page through an index.
 *
 * <p>The dialect defines {@code clock}; {@code listedAfter}, {@code listedBefore} and {@code dueAfter}, which compare a
 * time and an id with {@code :at} and {@code :id}; {@code secondary}, which follows an id where a secondary
 * index is meant; and the {@code by...} hints that name an index.
 */
public interface ListQueries {
    /** The id that a page starts after. The empty one comes before every other. */
    record After(String id) {
        static After auction(Optional<AuctionId> place) {
            return new After(place.map(AuctionId::value).orElse(""));
        }

        static After user(Optional<UserId> place) {
            return new After(place.map(UserId::value).orElse(""));
        }
    }

    @SqlQuery("<clock>")
    long now();

    @SqlQuery(
            "SELECT a.due_at, a.id FROM <prefix>auctions a <byDeadline> WHERE <dueAfter> ORDER BY a.due_at, a.id<secondary> LIMIT :limit")
    List<Mark> deadlines(Instant at, AuctionId id, int limit);

    @SqlQuery("""
            SELECT <head> FROM <prefix>auctions a <byStatus> WHERE a.status = :status AND <listedAfter>
            ORDER BY a.listed_at, a.id<secondary> LIMIT :limit""")
    List<StoredHead> soonest(Status status, Instant at, AuctionId id, int limit);

    @SqlQuery("""
            SELECT <head> FROM <prefix>auctions a <byStatus> WHERE a.status = :status AND <listedBefore>
            ORDER BY a.listed_at DESC, a.id<secondary> DESC LIMIT :limit""")
    List<StoredHead> latest(Status status, Instant at, AuctionId id, int limit);

    @SqlQuery("""
            SELECT <head> FROM <prefix>auctions a <bySeller> WHERE a.seller_id = :seller AND a.id<secondary> > :after
            ORDER BY a.id<secondary> LIMIT :limit""")
    List<StoredHead> bySeller(UserId seller, After after, int limit);

    @SqlQuery(
            "SELECT <head> FROM <prefix>auctions a WHERE a.sale_id<secondary> = :sale AND a.lot_number > :after ORDER BY a.lot_number LIMIT :limit")
    List<StoredHead> bySale(SaleId sale, int after, int limit);

    @SqlQuery("""
            SELECT <holding> FROM <prefix>standings t JOIN <prefix>auctions a ON a.id = t.auction_id
            WHERE t.user_id<secondary> = :bidder AND t.auction_id<secondary> > :after ORDER BY t.auction_id<secondary> LIMIT :limit""")
    List<Holding> byBidder(UserId bidder, After after, int limit);

    @SqlQuery("SELECT <head> FROM <prefix>auctions a WHERE a.id > :after ORDER BY a.id LIMIT :limit")
    List<StoredHead> all(After after, int limit);

    @SqlQuery("""
            SELECT <head> FROM <prefix>watchlists t JOIN <prefix>auctions a ON a.id = t.auction_id
            WHERE t.user_id<secondary> = :user AND t.auction_id<secondary> > :after ORDER BY t.auction_id<secondary> LIMIT :limit""")
    List<StoredHead> watchedBy(UserId user, After after, int limit);

    @SqlQuery(
            "SELECT user_id FROM <prefix>watchlists WHERE auction_id = :auction AND user_id > :after ORDER BY user_id LIMIT :limit")
    List<UserId> watchers(AuctionId auction, After after, int limit);

    @SqlQuery("""
            SELECT <delivery> FROM <prefix>deliveries t WHERE t.subscriber_id = :subscriber AND t.due_at BETWEEN 0 AND :until
            ORDER BY t.due_at LIMIT :limit""")
    List<Delivery> due(long subscriber, long until, int limit);

    @SqlQuery("""
            SELECT <delivery> FROM <prefix>deliveries t
            WHERE t.subscriber_id = :subscriber AND t.failures > 0 AND t.auction_id > :after ORDER BY t.auction_id LIMIT :limit""")
    List<Delivery> failing(long subscriber, After after, int limit);

    @SqlQuery("SELECT <trace> FROM <prefix>traces t WHERE :now >= t.expires_at ORDER BY t.expires_at LIMIT :limit")
    List<Trace> expiredTraces(Instant now, int limit);

    @SqlQuery("""
            SELECT <flag> FROM <prefix>flags t WHERE t.status = :status AND t.auction_id<secondary> >= :after
            AND (t.auction_id<secondary> > :after OR t.paddle > :paddle) ORDER BY t.auction_id<secondary>, t.paddle LIMIT :limit""")
    List<Finding> flags(FlagStatus status, After after, int paddle, int limit);
}
