package dev.basalt.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A system that issues whatever commands a test has queued for its next run. */
final class Script {
    private final List<Consumer<Commands>> steps = new ArrayList<>();

    void next(Consumer<Commands> step) {
        steps.add(step);
    }

    @Run
    void run(Commands commands) {
        List<Consumer<Commands>> due = List.copyOf(steps);
        steps.clear();
        due.forEach(step -> step.accept(commands));
    }
}
