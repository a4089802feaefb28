package dev.outcry.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SamplesTest {
    private static final Path ROOT = Path.of("..");

    @TempDir
    private Path classes;

    @Test
    void everyJavaBlockOfTheReadmeAndTheManualCompiles() throws IOException {
        List<Sample> samples = new ArrayList<>(Sample.allIn("README.md", Files.readString(ROOT.resolve("README.md"))));
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(ROOT.resolve("docs"), "*.md")) {
            for (Path page : pages) {
                samples.addAll(Sample.allIn("docs/" + page.getFileName(), Files.readString(page)));
            }
        }

        assertThat(samples).extracting(Sample::page).contains("README.md", "docs/embedding.md");
        assertThat(errorsIn(samples)).isEmpty();
    }

    @Test
    void anErrorInStatementsOrInAClassNamesItsPageAndLine() {
        String page = """
                # Title
                ```java
                import java.io.File;
                house.view(lot);
                house.shout(new File("x"));
                ```

                ```java
                public class Shop {
                    Money price = 1.5;
                }
                ```
                """;

        assertThat(errorsIn(Sample.allIn("page.md", page)))
                .extracting(error -> error.split(" ", 2)[0])
                .containsExactlyInAnyOrder("page.md:5:", "page.md:10:");
    }

    private List<String> errorsIn(List<Sample> samples) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-d", classes.toString());
        ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, diagnostics, options, null, samples)
                .call();
        return diagnostics.getDiagnostics().stream()
                .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
                .map(error -> (error.getSource() instanceof Sample sample ? sample.page() : "") + ":"
                        + error.getLineNumber() + ": " + error.getMessage(Locale.ROOT))
                .toList();
    }
}
