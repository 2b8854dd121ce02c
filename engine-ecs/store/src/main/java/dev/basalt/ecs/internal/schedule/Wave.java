package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.Stage;
import java.util.ArrayList;
import java.util.List;

/** Neighbours in a stage's order that may run side by side. */
final class Wave {
    final Stage stage;
    final List<SystemNode> nodes = new ArrayList<>();
    /** Whether the commands that have gathered are applied after it. */
    boolean flushes;

    Wave(Stage stage) {
        this.stage = stage;
    }
}
