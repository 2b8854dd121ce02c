package dev.basalt.api;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.AccessModifier;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javassist.bytecode.AccessFlag;
import javassist.bytecode.ClassFile;

/** A jar of the classes and members that a game can name, without their code. */
record Surface(Path jar) {
    /** Takes the classes under {@code dev/basalt} in jars and folders. The same classes give the same bytes. */
    static Surface of(List<Path> classPath, Path jar) throws IOException {
        SortedMap<String, ClassFile> classes = new TreeMap<>();
        for (Path entry : classPath) {
            if (Files.isDirectory(entry)) {
                collect(entry, classes);
            } else if (Files.exists(entry)) {
                try (FileSystem inside = FileSystems.newFileSystem(entry)) {
                    collect(inside.getPath("/"), classes);
                }
            }
        }
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (ClassFile type : classes.values()) {
                if (!canBeNamed(type, classes)) continue;
                ZipEntry entry = new ZipEntry(type.getName().replace('.', '/') + ".class");
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                out.putNextEntry(entry);
                out.write(strip(type));
            }
        }
        return new Surface(jar);
    }

    /** Describes what would stop a program written against this from compiling or linking against the other. */
    String breaksIn(Surface next) {
        return describe(next, type -> !type.isBinaryCompatible() || !type.isSourceCompatible());
    }

    String changesIn(Surface next) {
        return describe(next, type -> type.getChangeStatus() != JApiChangeStatus.UNCHANGED);
    }

    private String describe(Surface next, Predicate<JApiClass> reported) {
        Options options = Options.newDefault();
        options.setAccessModifier(AccessModifier.PROTECTED);
        options.setOutputOnlyModifications(true);
        options.setIgnoreMissingClasses(true);
        List<JApiClass> types = new ArrayList<>(new JarArchiveComparator(JarArchiveComparatorOptions.of(options))
                .compare(new JApiCmpArchive(jar.toFile(), "released"), new JApiCmpArchive(next.jar.toFile(), "now")));
        types.removeIf(reported.negate());
        return types.isEmpty() ? "" : new StdoutOutputGenerator(options, types).generate();
    }

    private static void collect(Path root, Map<String, ClassFile> classes) throws IOException {
        Path ours = root.resolve("dev/basalt");
        if (!Files.isDirectory(ours)) return;
        try (Stream<Path> files = Files.walk(ours)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                try (var in = new DataInputStream(Files.newInputStream(file))) {
                    ClassFile type = new ClassFile(in);
                    classes.put(type.getName(), type);
                }
            }
        }
    }

    private static boolean canBeNamed(ClassFile type, Map<String, ClassFile> classes) {
        String name = type.getName();
        if (name.matches(".*\\.(internal|jmh_generated)\\..*") || !AccessFlag.isPublic(type.getAccessFlags())) {
            return false;
        }
        int nested = name.lastIndexOf('$');
        return nested < 0 || canBeNamed(classes.get(name.substring(0, nested)), classes);
    }

    private static byte[] strip(ClassFile type) throws IOException {
        type.getFields().removeIf(field -> isHidden(field.getAccessFlags()));
        type.getMethods().removeIf(method -> isHidden(method.getAccessFlags()));
        type.getMethods().forEach(method -> method.removeCodeAttribute());
        List.of("SourceFile", "BootstrapMethods", "NestMembers", "NestHost", "Record", "PermittedSubclasses")
                .forEach(type::removeAttribute);
        type.compact();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        type.write(new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    private static boolean isHidden(int flags) {
        return (flags & (AccessFlag.PUBLIC | AccessFlag.PROTECTED)) == 0;
    }
}
