package dev.basalt.build.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Writes a package beside the last one, checks it, and only then puts it in that one's place. */
public final class Distribution {
    /** The files and folders of a package, which its launcher cannot be called. */
    private static final Set<String> TAKEN = Set.of("lib", "natives", "runtime", "shaders", "licences");

    private final Recipe recipe;
    private final Consumer<String> log;
    private final Path out;
    private final Path fresh;
    private final Path old;
    private final Path scratch;

    public Distribution(Recipe recipe, Consumer<String> log) {
        this.recipe = recipe;
        this.log = log;
        out = recipe.out().toAbsolutePath().normalize();
        fresh = out.resolveSibling(out.getFileName() + ".basalt-new");
        old = out.resolveSibling(out.getFileName() + ".basalt-old");
        scratch = out.resolveSibling(out.getFileName() + ".basalt-scratch");
    }

    public void write() throws IOException {
        // An earlier build was killed between its two moves.
        if (!Files.exists(out) && Files.exists(old)) Files.move(old, out);
        refuseBadRecipe();
        try {
            for (Path leftover : List.of(fresh, old, scratch)) Folders.delete(leftover);
            fill();
            if (Files.exists(out)) Files.move(out, old);
            try {
                Files.move(fresh, out);
            } finally {
                if (!Files.exists(out) && Files.exists(old)) Files.move(old, out);
            }
            Folders.delete(old);
        } finally {
            Folders.delete(fresh);
            Folders.delete(scratch);
        }
        log.accept("The package is " + out + ". Start it with " + launcher(out).getFileName());
    }

    private void refuseBadRecipe() throws IOException {
        if (!recipe.name().matches("[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]*")
                || TAKEN.contains(recipe.name().toLowerCase(Locale.ROOT))) {
            throw new IOException("A launcher cannot be called '" + recipe.name()
                    + "'. Use letters, digits, spaces, dots and dashes, and none of " + new TreeSet<>(TAKEN));
        }
        String main = recipe.mainClass().replace('.', '/') + ".class";
        if (recipe.classFolders().stream().noneMatch(folder -> Files.exists(folder.resolve(main)))) {
            throw new IOException("The main class " + recipe.mainClass() + " is not in " + recipe.classFolders());
        }
        if (Files.isRegularFile(out)
                || (!Files.exists(out.resolve(BuildRecord.FILE))
                        && !Folders.files(out).isEmpty())) {
            throw new IOException(
                    out + " is not a package, so it will not be replaced. Move it, or choose another folder.");
        }
    }

    private void fill() throws IOException {
        log.accept("Packing classes, assets and native libraries");
        Path lib = Files.createDirectories(fresh.resolve("lib"));
        List<Path> jars = Libraries.write(recipe, lib, fresh.resolve("natives"));
        log.accept("Trimming the Java runtime");
        TrimmedRuntime.write(fresh.resolve("runtime"), jars, recipe.modules());
        writeLauncher(lib);
        log.accept("Checking the assets");
        checkAssets(lib);
        new Rehearsal(launcher(fresh), scratch, log).compileShaders(recipe.rehearsal(), fresh.resolve("shaders"));
        Licences.write(fresh.resolve("licences"), recipe.jars(), recipe.project());
        BuildRecord.write(fresh, recipe);
    }

    private Path launcher(Path folder) {
        return folder.resolve(recipe.name() + (Jvm.WINDOWS ? ".cmd" : ""));
    }

    private void writeLauncher(Path lib) throws IOException {
        List<String> flags = Jvm.command(fresh);
        flags.remove(0);
        flags.addAll(Jvm.gameFlags());
        flags.addAll(recipe.jvmFlags());
        Jvm.argumentFile(lib.resolve("jvm.flags"), flags);
        try (InputStream script =
                Distribution.class.getResourceAsStream(Jvm.WINDOWS ? "launcher.cmd" : "launcher.sh")) {
            Files.copy(Objects.requireNonNull(script), launcher(fresh));
        }
        if (!launcher(fresh).toFile().setExecutable(true, false)) {
            throw new IOException(launcher(fresh) + " cannot be made executable on this file system");
        }
    }

    /** Decodes what was packed, with the runtime and the libraries that players get. */
    private void checkAssets(Path lib) throws IOException {
        SortedMap<String, Path> assets = Libraries.shippedAssets(recipe.assets());
        if (assets.isEmpty()
                || recipe.jars().stream()
                        .noneMatch(jar -> Coordinates.artifact(jar).equals("basalt-formats"))) {
            return;
        }
        List<String> command = Jvm.command(fresh.resolve("runtime"));
        command.addAll(List.of(
                "-Dorg.lwjgl.librarypath=" + fresh.resolve("natives"),
                "-cp",
                lib.resolve("game.jar").toString(),
                AssetsMojo.PROGRAM,
                recipe.assets().toString(),
                scratch.resolve("symbols").toString(),
                "check"));
        Jvm.run(new ProcessBuilder(command)).require("An asset cannot be shipped");
    }
}
