package dev.basalt.reload.internal;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Defines one version of a game's classes, and hides the build's own copies, which its parent has. */
final class GameLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Classes classes;
    private final Set<String> built;
    /** It names no loader. On JDK 17 a thread keeps the domains of the code that made it, and would so keep this. */
    private final ProtectionDomain domain = new ProtectionDomain(null, null);

    /** Takes the names of the classes that the build made, some of which this version may have dropped. */
    GameLoader(Classes classes, Set<String> built, ClassLoader parent) {
        super("game", parent);
        this.classes = classes;
        this.built = built;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.bytes().get(name);
        if (bytes == null && built.contains(name)) throw new ClassNotFoundException(name);
        if (bytes == null) return super.loadClass(name, resolve);
        synchronized (getClassLoadingLock(name)) {
            Class<?> known = findLoadedClass(name);
            return known != null ? known : defineClass(name, bytes, 0, bytes.length, domain);
        }
    }

    @Override
    public @Nullable URL getResource(String path) {
        String name = path.endsWith(".class")
                ? path.substring(0, path.lastIndexOf('.')).replace('/', '.')
                : "";
        byte[] bytes = classes.bytes().get(name);
        if (bytes != null) return url(path, bytes);
        return built.contains(name) ? null : super.getResource(path);
    }

    @Override
    protected Enumeration<URL> findResources(String path) {
        return Collections.enumeration(path.equals(Classes.INDEX) ? List.of(url(path, classes.index())) : List.of());
    }

    @SuppressWarnings("deprecation") // URL.of takes its place only from JDK 20.
    private static URL url(String path, byte[] content) {
        try {
            return new URL("memory", "", -1, "/" + path, new URLStreamHandler() {
                @Override
                protected URLConnection openConnection(URL place) {
                    return new URLConnection(place) {
                        @Override
                        public void connect() {}

                        @Override
                        public InputStream getInputStream() {
                            return new ByteArrayInputStream(content);
                        }
                    };
                }
            });
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(path, e);
        }
    }
}
