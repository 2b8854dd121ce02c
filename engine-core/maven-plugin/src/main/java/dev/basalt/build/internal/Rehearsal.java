package dev.basalt.build.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs a new package by its launcher, and keeps the shaders that it compiles. They are variants by the thousand, so only a
 * run can tell which a game needs; one that no run met is compiled on the player's machine.
 */
final class Rehearsal {
    private static final List<String> PRESETS = List.of("high", "medium", "low", "minimal");

    /** The remedy with which the engine ends its message when there is no renderer or no driver. */
    private static final String CANNOT_DRAW = "--headless.";

    private final Path launcher;
    private final Path scratch;
    private final Consumer<String> log;

    Rehearsal(Path launcher, Path scratch, Consumer<String> log) {
        this.launcher = launcher;
        this.scratch = scratch;
        this.log = log;
    }

    void compileShaders(List<String> flags, Path shaders) throws IOException {
        if (flags.isEmpty()) return;
        Files.createDirectories(scratch);
        for (String preset : PRESETS) {
            log.accept("Compiling the shaders of the preset " + preset);
            Jvm.Outcome drawn = run(List.of("--offscreen", "--size", "128x72", "--quality", preset), flags);
            if (drawn.status() != 0 && drawn.output().contains(CANNOT_DRAW)) {
                log.accept("This machine cannot draw, so the players' will compile the shaders at their first start");
                run(List.of("--headless"), flags).require("The packaged game does not run");
                return;
            }
            drawn.require("The packaged game does not run at the preset " + preset);
        }
        Files.createDirectories(shaders);
        for (Path file : Folders.files(scratch).values()) {
            if (file.toString().endsWith(".spv")) Files.copy(file, shaders.resolve(file.getFileName()));
        }
    }

    private Jvm.Outcome run(List<String> mode, List<String> flags) throws IOException {
        List<String> command = new ArrayList<>(List.of(launcher.toString()));
        command.addAll(mode);
        command.addAll(flags);
        // Without a limit it would never end.
        if (flags.stream().noneMatch(flag -> flag.matches("--(ticks|replay)(=.*)?"))) {
            command.addAll(Jvm.words(Recipe.REHEARSAL));
        }
        var game = new ProcessBuilder(command).directory(scratch.toFile());
        // The developer's own saves and settings play no part, and so short a run has no use for the optimising
        // compiler.
        game.environment().put("BASALT_JAVA_OPTS", "-Dbasalt.dataHome=home -XX:TieredStopAtLevel=1");
        return Jvm.run(game);
    }
}
