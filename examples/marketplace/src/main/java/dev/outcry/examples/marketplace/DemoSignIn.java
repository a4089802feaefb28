package dev.outcry.examples.marketplace;

import dev.outcry.UserId;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * <b>Not authentication.</b> It believes the handle in the {@code Demo-User} header, and gives it to every controller
 * method that takes a {@link UserId}. A real site takes the id from its own sign-in here.
 */
@Component
class DemoSignIn implements HandlerMethodArgumentResolver, WebMvcConfigurer {
    static final UserId OPERATOR = UserId.of("operator");

    private static final Pattern HANDLE = Pattern.compile("[a-z0-9-]{1,40}");

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == UserId.class;
    }

    @Override
    public UserId resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        String handle = request.getHeader("Demo-User");
        if (handle == null || !HANDLE.matcher(handle).matches()) {
            throw new ResponseStatusException(
                    HttpStatus.UNAUTHORIZED, "Send a Demo-User header that matches " + HANDLE);
        }
        return UserId.of(handle);
    }
}
