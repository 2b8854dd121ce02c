package dev.basalt.build.internal;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Makes a Java runtime with only the modules that some jars use. */
final class TrimmedRuntime {
    /** Reached by reflection or as services, where jdeps cannot see. Newer JDKs have moved some into the base module. */
    private static final List<String> UNSEEN =
            List.of(Jvm.VECTOR_MODULE, "jdk.unsupported", "jdk.management", "jdk.crypto.ec", "jdk.zipfs");

    private TrimmedRuntime() {}

    static void write(Path folder, List<Path> jars, List<String> more) throws IOException {
        var modules = new TreeSet<>(more);
        UNSEEN.stream()
                .filter(name -> ModuleFinder.ofSystem().find(name).isPresent())
                .forEach(modules::add);
        modules.addAll(usedBy(jars));
        Jvm.tool(
                "jlink",
                List.of(
                        "--add-modules",
                        String.join(",", modules),
                        "--no-header-files",
                        "--no-man-pages",
                        // Newer JDKs deprecate the only form that older ones know.
                        "--compress",
                        Runtime.version().feature() >= 21 ? "zip-6" : "2",
                        "--output",
                        folder.toString()));
        // An archive of the JDK's own classes shortens every start. A runtime works without one.
        Jvm.run(new ProcessBuilder(Jvm.java(folder), "-Xshare:dump"));
    }

    private static List<String> usedBy(List<Path> jars) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "--multi-release",
                Integer.toString(Runtime.version().feature()),
                "--ignore-missing-deps",
                "--print-module-deps",
                "-q"));
        for (Path jar : jars) arguments.add(jar.toString());
        String output = Jvm.tool("jdeps", arguments).strip();
        return Stream.of(output.substring(output.lastIndexOf('\n') + 1).split(","))
                .filter(name -> ModuleFinder.ofSystem().find(name).isPresent())
                .toList();
    }
}
