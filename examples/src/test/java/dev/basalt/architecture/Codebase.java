package dev.basalt.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The engine's and the examples' classes, and the Maven module that each came from. */
final class Codebase {
    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.basalt");

    private static final Pattern MODULE_FOLDER = Pattern.compile(".*/([^/]+)/target/");

    private Codebase() {}

    /** The last part of the module's folder, such as "store" or "runtime"; empty for a library's class. */
    static Optional<String> moduleOf(JavaClass type) {
        JavaClass base = type.getBaseComponentType();
        if (!base.getName().startsWith("dev.basalt.")) return Optional.empty();
        String location = base.getSource().orElseThrow().getUri().toString();
        Matcher matcher = MODULE_FOLDER.matcher(location);
        if (!matcher.find()) throw new AssertionError(location + " is not from this checkout; build with -am");
        return Optional.of(matcher.group(1));
    }
}
