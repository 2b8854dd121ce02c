package dev.basalt.ai;

import dev.basalt.ai.Behavior.Status;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The nodes that have one child, which comes straight after them in the state. */
final class Decorators {
    private Decorators() {}

    private abstract static class Decorator extends Node {
        Decorator(String kind, Node child) {
            super(kind, child);
        }

        final Status tickChild(Thinking mind, int at) {
            return mind.tick(children[0], at + 1);
        }

        final Status abandon(Thinking mind, int at) {
            mind.interrupt(children[0], at + 1);
            return Status.FAILURE;
        }
    }

    static final class Guard extends Decorator {
        private final Predicate<Mind> condition;
        private final boolean always;

        Guard(Node child, Predicate<Mind> condition, boolean always) {
            super("guard", child);
            this.condition = Objects.requireNonNull(condition, "A guard needs a condition");
            this.always = always;
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            return (starting || always) && !condition.test(mind) ? abandon(mind, at) : tickChild(mind, at);
        }
    }

    static final class Outcome extends Decorator {
        private final Status afterSuccess;

        Outcome(Node child, Status afterSuccess) {
            super("outcome", child);
            this.afterSuccess = afterSuccess;
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            return switch (tickChild(mind, at)) {
                case SUCCESS -> afterSuccess;
                case FAILURE -> Status.SUCCESS;
                case RUNNING -> Status.RUNNING;
            };
        }
    }

    /** Its value counts the runs that have ended. */
    static final class Repeat extends Decorator {
        private final Status againAfter;
        private final int times;

        Repeat(Node child, Status againAfter, int times) {
            super("repeat", child);
            if (times < 1) throw new IllegalArgumentException("A behaviour cannot be run " + times + " times");
            this.againAfter = againAfter;
            this.times = times;
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            if (starting) mind.value(at, 0);
            Status status = tickChild(mind, at);
            if (status != againAfter) return status;
            mind.value(at, mind.value(at) + 1);
            return mind.value(at) >= times ? status : Status.RUNNING;
        }
    }

    static final class Forever extends Decorator {
        Forever(Node child) {
            super("forever", child);
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            tickChild(mind, at);
            return Status.RUNNING;
        }
    }

    static final class Timeout extends Decorator {
        private final float seconds;

        Timeout(Node child, float seconds) {
            super("timeout", child);
            this.seconds = seconds;
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            Status status = tickChild(mind, at);
            return status == Status.RUNNING && mind.hasRun(at, seconds) ? abandon(mind, at) : status;
        }
    }

    /** Its value is the first tick in which it may start again. */
    static final class Cooldown extends Decorator {
        private final float seconds;

        Cooldown(Node child, float seconds) {
            super("cooldown", child);
            this.seconds = seconds;
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            if (starting && mind.now() < mind.value(at)) return Status.FAILURE;
            Status status = tickChild(mind, at);
            if (status == Status.SUCCESS || (status == Status.FAILURE && !starting)) interrupted(mind, at);
            return status;
        }

        @Override
        void interrupted(Thinking mind, int at) {
            mind.value(at, mind.now() + mind.ticks(seconds));
        }
    }

    static final class OnInterrupt extends Decorator {
        private final Consumer<Mind> action;

        OnInterrupt(Node child, Consumer<Mind> action) {
            super("on interrupt", child);
            this.action = Objects.requireNonNull(action, "onInterrupt needs an action");
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            return tickChild(mind, at);
        }

        @Override
        void interrupted(Thinking mind, int at) {
            action.accept(mind);
        }
    }

    static final class Named extends Decorator {
        private final String name;

        Named(Node child, String name) {
            super("named", child);
            this.name = Objects.requireNonNull(name, "A behaviour's name cannot be null");
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            return tickChild(mind, at);
        }
    }

    /** Returns the name of the innermost named node that is running, the first if there are several; or null. */
    static @Nullable String activity(Node node, long[] state, int at) {
        if (state[2 * at] == 0) return null;
        for (int i = 0; i < node.children.length; i++) {
            String inner = activity(node.children[i], state, at + node.offsets[i]);
            if (inner != null) return inner;
        }
        return node instanceof Named named ? named.name : null;
    }
}
