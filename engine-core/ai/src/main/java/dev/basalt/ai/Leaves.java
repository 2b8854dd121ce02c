package dev.basalt.ai;

import dev.basalt.ai.Behavior.Status;
import java.util.Objects;
import java.util.function.Function;

/** The nodes that run the game's code, or wait. */
final class Leaves {
    private Leaves() {}

    static final class Task extends Node {
        private final boolean acts;
        private final Function<Mind, Status> code;

        Task(String kind, boolean acts, Function<Mind, Status> code) {
            super(kind);
            this.acts = acts;
            this.code = code;
        }

        @Override
        boolean acts() {
            return acts;
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            return Objects.requireNonNull(code.apply(mind), "A task must return a status");
        }
    }

    /** Its value is the tick in which it ends. */
    static final class Wait extends Node {
        private final float least, most;

        Wait(float least, float most) {
            super("wait");
            this.least = least;
            this.most = most;
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            if (starting) {
                mind.value(at, mind.now() + mind.ticks(least < most ? mind.rng().range(least, most) : least));
            }
            return mind.now() >= mind.value(at) ? Status.SUCCESS : Status.RUNNING;
        }
    }
}
