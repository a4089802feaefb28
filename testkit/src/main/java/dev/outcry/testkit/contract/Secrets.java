package dev.outcry.testkit.contract;

import dev.outcry.Money;
import dev.outcry.UserId;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The amounts and users of one auction that are still secret, and the search for them. Not thread-safe. */
final class Secrets {
    private static final Pattern WORD = Pattern.compile("[\\w-]+(\\.\\d+)?");

    private final Set<Money> amounts = new HashSet<>();
    private final Set<Money> revealed = new HashSet<>();
    private final List<UserId> users;

    Secrets(List<UserId> users) {
        this.users = users;
    }

    Money keep(Money amount) {
        amounts.add(amount);
        return amount;
    }

    /** Notes that an amount has been the visible price, or has been beaten. */
    void reveal(Money amount) {
        revealed.add(amount);
    }

    /** Searches every field of something, and the text of each, except for what its reader owns. */
    void assertNoneIn(Object given, Collection<?> own) {
        Set<String> secret = words(own);
        Innards.deep(given).forEach(part -> assertNoneInText(part, secret));
    }

    /** Searches only the text of something that holds secrets by right, since that is what reaches a log. */
    void assertNoneInTextOf(Object confidential) {
        assertNoneInText(confidential, words(List.of()));
    }

    private Set<String> words(Collection<?> except) {
        Stream<String> numbers = amounts.stream()
                .filter(amount -> !revealed.contains(amount) && !except.contains(amount))
                .flatMap(amount -> Stream.of(amount.toDecimal().toPlainString(), Long.toString(amount.minorUnits())));
        Stream<String> names =
                users.stream().filter(user -> !except.contains(user)).map(UserId::value);
        return Stream.concat(numbers, names).collect(Collectors.toSet());
    }

    private static void assertNoneInText(Object value, Set<String> secret) {
        String text = value.toString();
        WORD.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(secret::contains)
                .findFirst()
                .ifPresent(word -> {
                    throw new AssertionError("The secret " + word + " is in " + text);
                });
    }
}
