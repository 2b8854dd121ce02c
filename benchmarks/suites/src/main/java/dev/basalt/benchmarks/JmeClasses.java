package dev.basalt.benchmarks;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Loads jMonkeyEngine apart from us, since it brings another LWJGL. */
public final class JmeClasses {
    private JmeClasses() {}

    public static ClassLoader loader() throws IOException {
        Path target = Path.of(System.getProperty("basalt.root", "."), "benchmarks", "jme", "target");
        List<URL> urls =
                new ArrayList<>(List.of(target.resolve("classes").toUri().toURL()));
        for (String jar :
                Files.readString(target.resolve("peer-classpath.txt")).strip().split(File.pathSeparator, -1)) {
            urls.add(Path.of(jar).toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }
}
