package dev.outcry.examples.marketplace;

import dev.outcry.OutcomeUnknownException;
import dev.outcry.Reason;
import dev.outcry.RefusedException;
import dev.outcry.StoreException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;

/** Turns refusals and failures into status codes. 503 always means: send the same request again. */
@RestControllerAdvice
class Problems extends ResponseEntityExceptionHandler {
    static RefusedException unknownLot() {
        return new RefusedException(Reason.UNKNOWN_AUCTION, "There is no such lot");
    }

    static ProblemDetail describe(Reason reason) {
        ProblemDetail problem = ProblemDetail.forStatus(
                switch (reason) {
                    case UNKNOWN_AUCTION, UNKNOWN_SALE -> HttpStatus.NOT_FOUND;
                    case OWN_AUCTION,
                            REMOVED,
                            BLOCKED,
                            BLOCKED_BY_SELLER,
                            ACCOUNT_ON_HOLD,
                            NOT_INVITED,
                            DEPOSIT_REQUIRED,
                            OVER_LIMIT,
                            GUARD_REFUSED -> HttpStatus.FORBIDDEN;
                    case REQUEST_CONFLICT, WRONG_CURRENCY, BELOW_FLOOR -> HttpStatus.UNPROCESSABLE_ENTITY;
                    case BUSY -> HttpStatus.SERVICE_UNAVAILABLE;
                    case GUARD_FAILED -> HttpStatus.INTERNAL_SERVER_ERROR;
                    // The request is sound, and does not fit the auction as it now stands.
                    default -> HttpStatus.CONFLICT;
                });
        problem.setProperty("reason", reason);
        return problem;
    }

    static ResponseEntity<ProblemDetail> answer(ProblemDetail problem) {
        ResponseEntity.BodyBuilder answer = ResponseEntity.status(problem.getStatus());
        if (problem.getStatus() == HttpStatus.SERVICE_UNAVAILABLE.value()) {
            answer.header(HttpHeaders.RETRY_AFTER, "1");
        }
        return answer.body(problem);
    }

    @ExceptionHandler
    ResponseEntity<ProblemDetail> refused(RefusedException refusal) {
        return answer(describe(refusal.reason()));
    }

    /** Outcry's messages name the field at fault, and never a secret. */
    @ExceptionHandler
    ResponseEntity<ProblemDetail> malformed(IllegalArgumentException misuse) {
        return answer(ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, misuse.getMessage()));
    }

    @ExceptionHandler({OutcomeUnknownException.class, StoreException.class})
    ResponseEntity<ProblemDetail> unavailable(RuntimeException failure) {
        logger.warn("The store did not answer", failure);
        return answer(ProblemDetail.forStatusAndDetail(HttpStatus.SERVICE_UNAVAILABLE, "Send the same request again."));
    }
}
