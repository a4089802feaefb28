package dev.outcry.examples.marketplace;

import dev.outcry.ActionResult;
import dev.outcry.AuctionDetail;
import dev.outcry.AuctionId;
import dev.outcry.AuctionView;
import dev.outcry.Audit;
import dev.outcry.Award;
import dev.outcry.EntryKind;
import dev.outcry.Money;
import dev.outcry.Page;
import dev.outcry.Paging;
import dev.outcry.Reason;
import dev.outcry.RefusedException;
import dev.outcry.SaleId;
import dev.outcry.TimelineEntry;
import dev.outcry.Units;
import dev.outcry.UserId;
import dev.outcry.fraud.Flag;
import dev.outcry.fraud.FlagStatus;
import dev.outcry.house.Admin;
import dev.outcry.house.AuctionHouse;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** The back office. Its answers name users and hidden amounts, so every route is for the operator alone. */
@RestController
@RequestMapping("/api/operator")
class OperatorApi {
    private final AuctionHouse house;
    private final Orders orders;

    OperatorApi(AuctionHouse house, Orders orders) {
        this.house = house;
        this.orders = orders;
    }

    /** Spring runs this before each of the routes below. */
    @ModelAttribute
    void requireOperator(UserId user) {
        if (!user.equals(DemoSignIn.OPERATOR)) {
            throw new ResponseStatusException(HttpStatus.FORBIDDEN, "Only the operator may do this");
        }
    }

    @GetMapping("/lots/{id}")
    Dossier inspect(@PathVariable AuctionId id) {
        AuctionDetail detail = house.admin().inspect(id).orElseThrow(Problems::unknownLot);
        return new Dossier(detail.view(), detail.terms().reserve(), detail.bidders(), detail.awards());
    }

    @GetMapping("/lots/{id}/history")
    Page<Entry> history(@PathVariable AuctionId id, @RequestParam Optional<String> cursor) {
        Page<TimelineEntry> page = house.admin().timeline(id, new Paging(Paging.MAX_SIZE, cursor));
        return new Page<>(page.items().stream().map(Entry::of).toList(), page.next());
    }

    @PostMapping("/lots/{id}/{action}")
    ActionResult.Done act(
            UserId operator, @PathVariable AuctionId id, @PathVariable String action, @RequestBody Form form) {
        Admin admin = house.admin();
        ActionResult result = switch (action) {
            case "pause" -> admin.pause(id, operator, form.why());
            case "resume" -> admin.resume(id, operator, form.why());
            case "move-end" -> admin.moveEnd(id, form.end(), operator, form.why());
            case "end-now" -> admin.endNow(id, operator, form.why());
            case "cancel" -> admin.cancel(id, operator, form.why());
            case "relist" -> admin.relist(id, operator, form.why());
            case "remove-bidder" -> admin.removeBidder(id, UserId.of(form.user()), operator, form.why());
            case "settle" -> admin.settle(id, UserId.of(form.user()), operator, form.why());
            case "void-sale" -> admin.voidSale(id, UserId.of(form.user()), operator, form.why());
            case "award" -> admin.award(id, UserId.of(form.user()), operator, form.why());
            case "decline-bids" -> admin.declineBids(id, operator, form.why());
            default -> throw unknownAction();
        };
        return result.orThrow();
    }

    /** Each lot is done or refused on its own, so the answer lists the refusals. If a lot was busy it is a 503. */
    @PostMapping("/sales/{id}/{action}")
    List<Refusal> actOnSale(
            UserId operator, @PathVariable SaleId id, @PathVariable String action, @RequestBody Form form) {
        Map<AuctionId, ActionResult> results = switch (action) {
            case "pause" -> house.sales().pause(id, operator, form.why());
            case "resume" -> house.sales().resume(id, operator, form.why());
            case "move-end" -> house.sales().moveEnd(id, form.end(), operator, form.why());
            default -> throw unknownAction();
        };
        List<Refusal> refusals = new ArrayList<>();
        results.forEach((lot, result) -> {
            if (result instanceof ActionResult.Refused refused) {
                refusals.add(new Refusal(lot, refused.reason()));
            }
        });
        if (refusals.stream().anyMatch(refusal -> refusal.reason() == Reason.BUSY)) {
            throw new RefusedException(Reason.BUSY, "A lot of the sale was busy");
        }
        return refusals;
    }

    @GetMapping("/flags")
    List<Flag> flags() {
        return house.fraud().flags(FlagStatus.OPEN, Paging.first(50)).items();
    }

    @PostMapping("/lots/{id}/dismiss-flag")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void dismiss(UserId operator, @PathVariable AuctionId id, @RequestBody Form form) {
        if (!house.fraud().dismiss(flag(id, form), operator, form.why())) {
            throw new ResponseStatusException(HttpStatus.CONFLICT, "The flag has changed");
        }
    }

    @PostMapping("/lots/{id}/uphold-flag")
    ActionResult.Done uphold(UserId operator, @PathVariable AuctionId id, @RequestBody Form form) {
        return house.fraud()
                .removeAndBlock(flag(id, form), operator, form.why())
                .orThrow();
    }

    @GetMapping("/orders")
    List<Orders.Order> orders() {
        return orders.latest();
    }

    private Flag flag(AuctionId id, Form form) {
        return house.fraud()
                .flag(id, UserId.of(form.user()))
                .orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND, "There is no such flag"));
    }

    private static ResponseStatusException unknownAction() {
        return new ResponseStatusException(HttpStatus.NOT_FOUND, "There is no such action");
    }

    /** Each action reads the fields that it needs. Outcry refuses one that is missing, by name. */
    record Form(String why, String user, Instant end) {}

    record Refusal(AuctionId lot, Reason reason) {}

    record Dossier(
            AuctionView auction, Optional<Money> reserve, List<AuctionDetail.Bidder> bidders, List<Award> awards) {}

    record Entry(
            long number,
            Instant at,
            EntryKind kind,
            Optional<UserId> bidder,
            Optional<Money> amount,
            Optional<Units> units,
            Money price,
            Optional<Audit> audit) {
        static Entry of(TimelineEntry entry) {
            return new Entry(
                    entry.entry(),
                    entry.at(),
                    entry.kind(),
                    entry.bidder(),
                    entry.amount(),
                    entry.units(),
                    entry.listing().price(),
                    entry.audit());
        }
    }
}
