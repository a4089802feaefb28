package dev.outcry;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.net.InetAddress;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    // By location, because ArchUnit tells tests from main code only in Maven's default folders.
    private static final JavaClasses ENGINE = new ClassFileImporter()
            .importUrl(Money.class.getProtectionDomain().getCodeSource().getLocation());

    private static final DescribedPredicate<JavaClass> PURE = resideInAnyPackage(
            "dev.outcry", "dev.outcry.check", "dev.outcry.rules..", "dev.outcry.events..", "dev.outcry.fraud..");

    private static final String CLOCK = "java\\.time\\.(Clock|InstantSource)|java\\.util\\.(Date|Calendar)";
    private static final String RANDOM =
            "java\\.util\\.(Random|SplittableRandom|random\\..*)|java\\.security\\.SecureRandom";
    private static final String THREAD =
            "java\\.lang\\.(Thread.*|Runtime|Process.*)|java\\.util\\.(Timer.*|concurrent\\..*)";
    private static final String LOGGER = "java\\.lang\\.System.*|java\\.util\\.logging\\..*";
    private static final String IO = "java\\.(io|sql|net|nio\\.file|nio\\.channels)\\..*|javax\\.sql\\..*";

    @Test
    void dependenciesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .withOptionalLayers(true)
                .ensureAllClassesAreContainedInArchitecture()
                .layer("values")
                .definedBy("dev.outcry", "dev.outcry.check")
                .layer("rules")
                .definedBy("dev.outcry.rules..")
                .layer("events")
                .definedBy("dev.outcry.events..")
                .layer("fraud")
                .definedBy("dev.outcry.fraud..")
                .layer("spi")
                .definedBy("dev.outcry.spi..")
                .layer("memory")
                .definedBy("dev.outcry.memory..")
                .layer("internal")
                .definedBy("dev.outcry.internal..")
                .layer("house")
                .definedBy("dev.outcry.house..")
                .whereLayer("rules")
                .mayOnlyBeAccessedByLayers("events", "fraud", "spi", "memory", "internal", "house")
                .whereLayer("events")
                .mayOnlyBeAccessedByLayers("spi", "memory", "internal", "house")
                .whereLayer("fraud")
                .mayOnlyBeAccessedByLayers("spi", "memory", "internal", "house")
                .whereLayer("spi")
                .mayOnlyBeAccessedByLayers("memory", "internal", "house")
                .whereLayer("internal")
                .mayOnlyBeAccessedByLayers("house")
                .whereLayer("memory")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("house")
                .mayNotBeAccessedByAnyLayer()
                .check(ENGINE);
    }

    @Test
    void thePureLayersUseNoTypeThatReachesOutside() {
        noClasses()
                .that(PURE)
                .should()
                .dependOnClassesThat(nameMatching(String.join("|", CLOCK, RANDOM, THREAD, LOGGER, IO))
                        .and(not(name(InetAddress.class.getName()))))
                .check(ENGINE);
    }

    @Test
    void onlyABidsContextHoldsAnAddress() {
        noClasses()
                .that(PURE)
                .and()
                .doNotBelongToAnyOf(BidContext.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(InetAddress.class)
                .check(ENGINE);
    }

    @Test
    void thePureLayersCallNoMethodThatReachesOutside() {
        String impure = "java\\.time\\..*\\.(now|systemDefault)\\(.*"
                + "|java\\..*\\.(random|randomUUID|shuffle|parallel|parallelStream|printStackTrace)\\(.*"
                + "|java\\.net\\..*";
        DescribedPredicate<JavaAccess<?>> reachesOutside = DescribedPredicate.describe(
                "the target reads a clock or a random source, starts threads or does I/O",
                access -> access.getTarget().getFullName().matches(impure)
                        && !access.getOrigin().getFullName().equals("dev.outcry.RequestId.random()"));
        DescribedPredicate<JavaAccess<?>> drawsARequestId = DescribedPredicate.describe(
                "the target is RequestId.random",
                access -> access.getTarget().getFullName().equals("dev.outcry.RequestId.random()"));

        noClasses()
                .that(PURE)
                .should()
                .accessTargetWhere(reachesOutside.or(drawsARequestId))
                .check(ENGINE);
    }
}
