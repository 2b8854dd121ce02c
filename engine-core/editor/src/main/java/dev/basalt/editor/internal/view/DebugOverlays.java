package dev.basalt.editor.internal.view;

import dev.basalt.ai.AiDebug;
import dev.basalt.editor.internal.Chord;
import dev.basalt.editor.internal.Operation;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.input.Key;
import dev.basalt.physics.PhysicsDebug;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Puts the layers that physics and navigation can draw of themselves into the Overlays menu. */
final class DebugOverlays {
    private DebugOverlays() {}

    static void add(Workspace workspace) {
        Supplier<PhysicsDebug> physics = () -> workspace.world().resource(PhysicsDebug.class);
        add(
                workspace,
                "Physics",
                PhysicsDebug.Layer.values(),
                layer -> physics.get().shows(layer),
                layers -> physics.get().show(layers),
                Chord.of(Key.P));
        if (workspace.world().resources().stream()
                .anyMatch(type -> type.getName().equals("dev.basalt.ai.AiDebug"))) {
            Ai.addTo(workspace);
        }
    }

    /** Loaded only in a game that has the AI module, which the editor does not bring along. */
    private static final class Ai {
        static void addTo(Workspace workspace) {
            Supplier<AiDebug> ai = () -> workspace.world().resource(AiDebug.class);
            add(
                    workspace,
                    "Navigation",
                    AiDebug.Layer.values(),
                    layer -> ai.get().shows(layer),
                    layers -> ai.get().show(layers),
                    Chord.of(Key.N));
        }
    }

    /** The first layer gets the hotkey. */
    private static <L extends Enum<L>> void add(
            Workspace workspace, String subject, L[] layers, Predicate<L> shows, Consumer<L[]> show, Chord hotkey) {
        for (L layer : layers) {
            Runnable toggle = () -> show.accept(Arrays.stream(layers)
                    .filter(other -> shows.test(other) != (other == layer))
                    .toArray(length -> Arrays.copyOf(layers, length)));
            String label = subject + ": " + layer.name().toLowerCase(Locale.ROOT);
            Operation operation = workspace
                    .operations()
                    .add("View/Overlays", label, layer == layers[0] ? hotkey : null, toggle)
                    .checkedIf(() -> shows.test(layer));
            if (layer == layers[0]) operation.startGroup();
        }
    }
}
