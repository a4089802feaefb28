package dev.outcry.examples.marketplace;

import dev.outcry.AuctionId;
import dev.outcry.Bid;
import dev.outcry.BidContext;
import dev.outcry.BidResult;
import dev.outcry.Money;
import dev.outcry.RequestId;
import dev.outcry.UserId;
import dev.outcry.house.AuctionHouse;
import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** Takes bids. The {@code Idempotency-Key} header is Outcry's request id, so a client may always send a bid again. */
@RestController
class BidsApi {
    private final AuctionHouse house;

    BidsApi(AuctionHouse house) {
        this.house = house;
    }

    /** Answers 201 to a new bid, and 200 with the same receipt to each further copy. */
    @PostMapping("/api/lots/{id}/bids")
    ResponseEntity<?> place(
            @PathVariable AuctionId id,
            UserId bidder,
            @RequestHeader("Idempotency-Key") RequestId key,
            @RequestBody Form form,
            HttpServletRequest request)
            throws UnknownHostException {
        BidContext origin = BidContext.empty().withAddress(InetAddress.getByName(request.getRemoteAddr()));

        BidResult result = house.place(form.toBid(id, bidder, key).from(origin));
        if (result instanceof BidResult.Accepted accepted) {
            return ResponseEntity.status(accepted.replayed() ? HttpStatus.OK : HttpStatus.CREATED)
                    .body(accepted);
        }
        BidResult.Refused refused = (BidResult.Refused) result;
        ProblemDetail problem = Problems.describe(refused.reason());
        refused.nextValid().ifPresent(next -> problem.setProperty("nextValid", next));
        return Problems.answer(problem);
    }

    /** @param amount for each unit; to buy now or take from a clock, the price that the bidder saw */
    record Form(String amount, String currency, Optional<Integer> units, boolean allOrNothing, boolean buyNow) {
        Bid toBid(AuctionId lot, UserId bidder, RequestId key) {
            Money price = Money.of(amount, currency);
            Bid bid = buyNow ? Bid.buyNow(lot, bidder, price, key) : Bid.of(lot, bidder, price, key);
            return allOrNothing ? bid.forAllOrNothing(units.orElse(1)) : bid.forUnits(units.orElse(1));
        }
    }
}
