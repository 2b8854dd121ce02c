package dev.basalt.ai;

import dev.basalt.ai.Behavior.Status;

/** The nodes that have several children. */
final class Composites {
    private Composites() {}

    private abstract static class Composite extends Node {
        Composite(String kind, Node[] children) {
            super(kind, children);
            if (children.length == 0) throw new IllegalArgumentException("A " + kind + " needs at least one child");
        }

        /** Returns the first child that is running, or -1. */
        final int running(Thinking mind, int at) {
            for (int i = 0; i < children.length; i++) {
                if (mind.isRunning(at + offsets[i])) return i;
            }
            return -1;
        }
    }

    static final class InTurn extends Composite {
        private final Status goOnAfter;

        InTurn(String kind, Status goOnAfter, Node[] children) {
            super(kind, children);
            this.goOnAfter = goOnAfter;
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            for (int i = Math.max(0, running(mind, at)); i < children.length; i++) {
                Status status = mind.tick(children[i], at + offsets[i]);
                if (status != goOnAfter) return status;
            }
            return goOnAfter;
        }
    }

    static final class Priority extends Composite {
        Priority(Node[] children) {
            super("priority", children);
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            int running = running(mind, at);
            for (int i = 0; i < children.length; i++) {
                Status status = i < running
                        ? mind.tickAgainst(children[i], at + offsets[i], children[running], at + offsets[running])
                        : mind.tick(children[i], at + offsets[i]);
                if (status == Status.FAILURE) continue;
                if (i < running) mind.interrupt(children[running], at + offsets[running]);
                return status;
            }
            return Status.FAILURE;
        }
    }

    static final class Together extends Composite {
        private final boolean firstDecides;

        Together(String kind, boolean firstDecides, Node[] children) {
            super(kind, children);
            this.firstDecides = firstDecides;
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            Status result = Status.SUCCESS;
            for (int i = 0; i < children.length; i++) {
                if (!starting && !mind.isRunning(at + offsets[i])) continue;
                Status status = mind.tick(children[i], at + offsets[i]);
                if (status == Status.RUNNING) {
                    result = status;
                } else if (firstDecides || status == Status.FAILURE) {
                    for (int other = 0; other < children.length; other++) {
                        mind.interrupt(children[other], at + offsets[other]);
                    }
                    return status;
                }
            }
            return result;
        }
    }

    static final class OneOf extends Composite {
        OneOf(Node[] children) {
            super("oneOf", children);
        }

        @Override
        Status step(Thinking mind, int at, boolean starting) {
            int running = running(mind, at),
                    chosen = running >= 0 ? running : mind.rng().range(0, children.length);
            return mind.tick(children[chosen], at + offsets[chosen]);
        }
    }
}
