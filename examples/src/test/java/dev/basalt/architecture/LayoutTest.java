package dev.basalt.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which module may use what. A new module adds its row to {@link #MAY_USE}; the examples may use any. */
class LayoutTest {
    private static final Map<String, Set<String>> MAY_USE = Map.ofEntries(
            Map.entry("store", Set.of()),
            Map.entry("processor", Set.of()),
            Map.entry("runtime", Set.of("store")),
            Map.entry("formats", Set.of("store", "runtime")),
            Map.entry("reload", Set.of("store", "runtime")),
            Map.entry("engine-render-vulkan", Set.of("store", "runtime")),
            Map.entry("engine-physics", Set.of("store", "runtime")),
            Map.entry("sprite", Set.of("store", "runtime", "formats", "engine-physics")),
            Map.entry("ui", Set.of("store", "runtime", "sprite")),
            Map.entry("net", Set.of("store", "runtime", "engine-physics")),
            Map.entry("engine-audio", Set.of("store", "runtime")),
            Map.entry("animation", Set.of("store", "runtime", "engine-physics")),
            Map.entry("ai", Set.of("store", "runtime", "engine-physics")),
            Map.entry("gameplay", Set.of("store", "runtime", "engine-physics")),
            Map.entry("editor", Set.of("store", "runtime", "formats", "engine-physics", "ai")),
            Map.entry("procedural", Set.of("store", "runtime", "engine-physics")));

    @Test
    void everyModuleIsSeenAndHasARule() {
        Set<String> modules = Codebase.CLASSES.stream().map(LayoutTest::module).collect(Collectors.toSet());
        assertThat(modules.remove("examples")).isTrue();
        assertThat(modules).isEqualTo(MAY_USE.keySet());
    }

    @Test
    void modulesDependOnlyOnThoseBelowThem() {
        assertThat(dependenciesBetweenModules()
                        .filter(use -> !module(use.getOriginClass()).equals("examples"))
                        .filter(use ->
                                !MAY_USE.get(module(use.getOriginClass())).contains(module(use.getTargetClass())))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    /** A module's {@code internal.shared} packages serve the rest of the engine and the command line, and no game. */
    @Test
    void noModuleOrExampleUsesAnothersInternals() {
        assertThat(dependenciesBetweenModules()
                        .filter(use -> isInternal(use.getTargetClass()))
                        .filter(use -> !use.getTargetClass()
                                        .getBaseComponentType()
                                        .getPackageName()
                                        .endsWith(".internal.shared")
                                || use.getOriginClass().getName().startsWith("dev.basalt.examples."))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    /** A shared package would open package-private members to another module, and breaks the module path. */
    @Test
    void noPackageSpansTwoModules() {
        Map<String, Set<String>> modulesByPackage = Codebase.CLASSES.stream()
                .collect(Collectors.groupingBy(
                        JavaClass::getPackageName, Collectors.mapping(LayoutTest::module, Collectors.toSet())));
        assertThat(modulesByPackage)
                .allSatisfy((name, modules) -> assertThat(modules).as(name).hasSize(1));
    }

    @Test
    void publicSignaturesNameNoInternalType() {
        List<String> leaks = new ArrayList<>();
        for (JavaClass type : Codebase.CLASSES) {
            if (isInternal(type) || !type.getModifiers().contains(JavaModifier.PUBLIC)) {
                continue;
            }
            for (JavaMember member : type.getMembers()) {
                Set<JavaModifier> modifiers = member.getModifiers();
                boolean visible = modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
                if (visible && member.getAllInvolvedRawTypes().stream().anyMatch(LayoutTest::isInternal)) {
                    leaks.add(member.getFullName());
                }
            }
        }
        assertThat(leaks).isEmpty();
    }

    @Test
    void aServerNeedsNoNativeLibrary() {
        assertThat(Codebase.CLASSES.stream()
                        .filter(type -> Set.of("store", "runtime").contains(module(type)))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getName().matches("(org\\.lwjgl|java\\.awt)\\..*"))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void nothingUsesJavaSerialisation() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.io\\.Object(In|Out)putStream")
                .check(Codebase.CLASSES);
    }

    private static Stream<Dependency> dependenciesBetweenModules() {
        return Codebase.CLASSES.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> Codebase.moduleOf(use.getTargetClass())
                        .filter(target -> !target.equals(module(use.getOriginClass())))
                        .isPresent());
    }

    private static String module(JavaClass type) {
        return Codebase.moduleOf(type).orElseThrow();
    }

    private static boolean isInternal(JavaClass type) {
        return type.getBaseComponentType().getPackageName().matches("dev\\.basalt\\..*\\binternal\\b.*");
    }
}
