package dev.basalt.build.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * What goes into a package.
 *
 * @param classPath folders, which are the game's own, and jars
 * @param rehearsal the flags of the runs that compile shaders, or none for no runs
 */
public record Recipe(
        String name,
        String version,
        String mainClass,
        List<Path> classPath,
        Path project,
        Path assets,
        Path out,
        List<String> jvmFlags,
        List<String> modules,
        List<String> rehearsal) {
    public static final String REHEARSAL = "--ticks 3";

    public static List<String> rehearsalFlags(String setting) {
        return setting.equals("none") ? List.of() : Jvm.words(setting);
    }

    List<Path> classFolders() {
        return classPath.stream().filter(Files::isDirectory).toList();
    }

    List<Path> jars() {
        return classPath.stream().filter(Files::isRegularFile).toList();
    }
}
