package dev.basalt.timing;

import dev.basalt.app.Time;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.timing.internal.SequenceProgress;
import dev.basalt.timing.internal.SequenceProgressMut;
import dev.basalt.timing.internal.Ticks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Advances one sequence by a tick. Its place is a count of steps with the loops written out, from which the present step
 * follows by division, so loops nest to any depth without a stack.
 */
final class SequencePlayer {
    static final long ENDLESS = Long.MAX_VALUE;

    private final World world;
    private final Cues cues;
    private final Query<Sequence> sequences;
    private final Query<SequenceProgressMut> progresses;
    /** Whether the step last found is the first of an endless loop. */
    private boolean startsLap;

    SequencePlayer(World world, Cues cues) {
        this.world = world;
        this.cues = cues;
        sequences = world.query(Sequence.class).includeDisabled();
        progresses = world.query(SequenceProgressMut.class).includeDisabled();
    }

    static long length(List<Sequence.Step> steps) {
        long sum = 0;
        for (int i = 0; i < steps.size(); i++) {
            long one = length(steps.get(i));
            sum = one >= ENDLESS - sum ? ENDLESS : sum + one;
        }
        return sum;
    }

    private static long length(Sequence.Step step) {
        if (step.kind != Sequence.Kind.REPEAT && step.kind != Sequence.Kind.FOREVER) return 1;
        long body = length(step.steps);
        if (body == 0 || (step.kind == Sequence.Kind.REPEAT && step.times <= 0)) return 0;
        return step.kind == Sequence.Kind.FOREVER || body >= ENDLESS / step.times ? ENDLESS : body * step.times;
    }

    /** Refuses steps that name an unknown cue. */
    void check(List<Sequence.Step> steps) {
        for (Sequence.Step step : steps) {
            switch (step.kind) {
                case RUN -> cues.action(step.cue);
                case WAIT_UNTIL -> cues.condition(step.cue);
                default -> check(step.steps);
            }
        }
    }

    void advance(long entity) {
        Sequence sequence = sequences.get(entity);
        Time time = world.resource(Time.class);
        boolean lapped = false;
        while (true) {
            SequenceProgressMut progress = progresses.get(entity);
            long place = progress.step();
            startsLap = false;
            Sequence.Step step = find(sequence.steps, place);
            if (step == null) {
                Players.finish(world, entity, Sequence.class, SequenceProgress.class);
                return;
            }
            if (startsLap && lapped) {
                long carried = Math.min(Ticks.of(progress.waited(), time), Ticks.ONE);
                progress.waited(step.kind == Sequence.Kind.WAIT ? Ticks.seconds(carried + Ticks.ONE, time) : 0);
                return;
            }
            lapped |= startsLap;
            if (!isDue(entity, step, progress, time)) return;
            progresses.get(entity).step(place + 1);
            take(entity, step);
            // An action may have removed or replaced the sequence, or disabled its entity.
            boolean same = sequences.contains(entity) && progresses.get(entity).step() == place + 1;
            if (!same || world.has(entity, Disabled.class)) return;
        }
    }

    private boolean isDue(long entity, Sequence.Step step, SequenceProgressMut progress, Time time) {
        if (step.kind == Sequence.Kind.WAIT) {
            long waited = Ticks.of(progress.waited(), time);
            long wanted = Ticks.of(step.seconds, time);
            progress.waited(Ticks.seconds(waited >= wanted ? waited - wanted : waited + Ticks.ONE, time));
            return waited >= wanted;
        }
        if (step.kind == Sequence.Kind.RUN || step.kind == Sequence.Kind.START_TRACK) return true;
        progress.waited(0);
        return step.kind == Sequence.Kind.START_TWEEN
                || cues.condition(step.cue).holds(world, entity);
    }

    private void take(long entity, Sequence.Step step) {
        if (step.kind == Sequence.Kind.RUN) cues.action(step.cue).run(world, entity);
        if (step.track != null) world.spawn(step.track);
        if (step.tween != null) world.spawn(step.tween.target == Entities.NONE ? step.tween.on(entity) : step.tween);
    }

    private Sequence.@Nullable Step find(List<Sequence.Step> steps, long place) {
        long rest = place;
        for (int i = 0; i < steps.size(); i++) {
            Sequence.Step step = steps.get(i);
            long length = length(step);
            if (rest >= length) {
                rest -= length;
            } else if (step.kind == Sequence.Kind.REPEAT || step.kind == Sequence.Kind.FOREVER) {
                long inLap = rest % length(step.steps);
                startsLap |= step.kind == Sequence.Kind.FOREVER && inLap == 0;
                return find(step.steps, inLap);
            } else {
                return step;
            }
        }
        return null;
    }
}
