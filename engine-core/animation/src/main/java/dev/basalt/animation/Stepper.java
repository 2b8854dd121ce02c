package dev.basalt.animation;

import dev.basalt.animation.internal.BlendWeights;
import dev.basalt.animation.internal.BoundClip;
import dev.basalt.animation.internal.Poses;
import dev.basalt.animation.internal.Rig;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Takes one animator through one tick: its transitions, fades, clocks and events, and then its pose. */
final class Stepper {
    /** A track that has faded to less than this is dropped. */
    private static final float FADED = 1e-4f;

    final Rig rig;
    final float[] pose;
    /** The root's x, yaw and z in this tick, in the model's space. */
    final Vector3f travel = new Vector3f();

    private final World world;
    private final float[] layerPose;
    private final float[] reference;
    private final float[] sampled;
    private float[] weights = new float[2];
    private long entity;

    /** The rig and the entities of the nodes, as they were at an epoch of the world and a version of the model. */
    record Binding(Stepper stepper, long[] nodes, long epoch, int version) {}

    Stepper(World world, Rig rig) {
        this.world = world;
        this.rig = rig;
        pose = new float[rig.skeleton.rest.length];
        layerPose = pose.clone();
        reference = pose.clone();
        sampled = pose.clone();
    }

    /** Returns the track of a state if that is its layer's present one. */
    static Animator.@Nullable Track present(Animator animator, String state) {
        for (int i = 0; i < animator.tracks.size(); i++) {
            Animator.Track track = animator.tracks.get(i);
            if (track.state.equals(state) && !track.leaving) return track;
        }
        return null;
    }

    void step(long owner, Animator animator, float dt) {
        entity = owner;
        travel.zero();
        for (int i = animator.tracks.size() - 1; i >= 0; i--) {
            if (rig.find(animator.tracks.get(i).state) == null) animator.tracks.remove(i);
        }
        for (int i = 0; i < animator.requests.size(); i++) {
            Animator.Track request = animator.requests.get(i);
            if (present(animator, request.state) == null) enter(animator, request);
        }
        animator.requests.clear();
        System.arraycopy(rig.skeleton.rest, 0, pose, 0, pose.length);
        for (int layer = 0; layer < rig.layers.size(); layer++) {
            follow(animator, layer);
            fade(animator, layer, dt * animator.speed);
            play(animator, layer, dt * animator.speed);
        }
        animator.triggers.clear();
    }

    private Animator.@Nullable Track current(Animator animator, int layer) {
        for (int i = 0; i < animator.tracks.size(); i++) {
            Animator.Track track = animator.tracks.get(i);
            if (!track.leaving && rig.require(track.state).layer() == layer) return track;
        }
        return null;
    }

    private void enter(Animator animator, Animator.Track track) {
        Animator.Track before = current(animator, rig.require(track.state).layer());
        if (before != null) before.leaving = true;
        track.weight = before == null ? 1 : 0;
        animator.tracks.add(track);
    }

    private void follow(Animator animator, int layer) {
        AnimationLayer spec = rig.layers.get(layer).spec();
        Animator.Track now = current(animator, layer);
        if (now == null) {
            now = new Animator.Track(spec.states().get(0).name(), 0);
            enter(animator, now);
        }
        for (int i = 0; i < spec.transitions().size(); i++) {
            AnimationLayer.Transition way = spec.transitions().get(i);
            boolean leavesHere = way.from().equals(AnimationLayer.ANY)
                    ? !way.to().equals(now.state)
                    : way.from().equals(now.state);
            if (leavesHere && isOpen(way, animator, now)) {
                enter(animator, new Animator.Track(way.to(), way.seconds()));
                return;
            }
        }
    }

    private boolean isOpen(AnimationLayer.Transition way, Animator animator, Animator.Track now) {
        if (way.when() != null) return way.when().test(animator);
        // The margin is far less than a tick, and more than the rounding of a sum of ticks.
        return (1 - now.phase) * weigh(rig.require(now.state), animator) <= way.seconds() + 1e-4;
    }

    /** Raises the present track's weight at a steady rate, and shrinks the others' in proportion, so the sum stays 1. */
    private void fade(Animator animator, int layer, float dt) {
        Animator.Track now = Objects.requireNonNull(current(animator, layer));
        if (now.weight == 1) return;
        float left = 1 - now.weight;
        now.weight = now.fade > 0 && now.weight + dt / now.fade < 1 - FADED ? now.weight + dt / now.fade : 1;
        for (int i = animator.tracks.size() - 1; i >= 0; i--) {
            Animator.Track track = animator.tracks.get(i);
            if (!track.leaving || rig.require(track.state).layer() != layer) continue;
            track.weight *= (1 - now.weight) / left;
            if (track.weight < FADED) animator.tracks.remove(i);
        }
    }

    private void play(Animator animator, int layer, float dt) {
        Rig.Layer bound = rig.layers.get(layer);
        String parameter = bound.spec().weight();
        float strength = parameter.isEmpty() ? 1 : Maths.clamp(animator.get(parameter), 0, 1);
        float total = 0;
        for (int i = 0; i < animator.tracks.size(); i++) {
            Animator.Track track = animator.tracks.get(i);
            Rig.State state = rig.require(track.state);
            if (state.layer() != layer || state.clips().length == 0) continue;
            float seconds = weigh(state, animator);
            double before = track.phase;
            track.phase = seconds > 0 ? before + (double) dt / seconds : 1;
            if (!state.loops()) track.phase = Math.min(1, track.phase);
            if (strength == 0) continue;
            if (!track.leaving) announce(state, before, track.phase);
            for (int c = 0; c < state.clips().length; c++) {
                float share = track.weight * weights[c];
                if (share == 0) continue;
                total += share;
                gather(bound, state, c, state.loops() ? track.phase % 1 : track.phase, share / total);
                if (rig.root != null && layer == 0) {
                    rig.root.travel(state.clips()[c], before, track.phase, share * strength, travel);
                }
            }
        }
        if (total > 0) lay(bound, Math.min(1, total) * strength);
    }

    /** Mixes a clip into the layer's pose, of which it makes up a share so far. */
    private void gather(Rig.Layer layer, Rig.State state, int index, double phase, float share) {
        BoundClip clip = state.clips()[index];
        sample(layer, clip, (float) (phase * clip.duration), layerPose, share);
        if (layer.spec().additive()) sample(layer, clip, 0, reference, share);
    }

    private void sample(Rig.Layer layer, BoundClip clip, float seconds, float[] into, float share) {
        float[] target = share == 1 ? into : sampled;
        clip.sample(seconds, target);
        if (rig.root != null) rig.root.remove(clip, target);
        if (share != 1) Poses.mix(layer, into, sampled, share);
    }

    private void lay(Rig.Layer layer, float share) {
        if (layer.spec().additive()) {
            Poses.add(layer, pose, reference, layerPose, share);
        } else if (share > 1 - FADED && layer.spec().mask().isEmpty()) {
            System.arraycopy(layerPose, 0, pose, 0, pose.length);
        } else {
            Poses.mix(layer, pose, layerPose, share);
        }
    }

    /** Fills the weights of a state's clips, and returns the seconds that their mix lasts. */
    private float weigh(Rig.State state, Animator animator) {
        List<Blend.Point> points = state.blend().points();
        if (weights.length < points.size()) weights = new float[points.size()];
        BlendWeights.of(
                points,
                animator.get(state.blend().x()),
                animator.get(state.blend().y()),
                weights);
        float seconds = 0;
        for (int i = 0; i < points.size(); i++) {
            seconds += weights[i]
                    * state.clips()[i].duration
                    / points.get(i).clip().speed();
        }
        return seconds;
    }

    /** Sends the events of the heaviest clip alone, or a walk mixed with a run would sound each step twice. */
    private void announce(Rig.State state, double from, double to) {
        int heaviest = 0;
        for (int i = 1; i < state.clips().length; i++) {
            if (weights[i] > weights[heaviest]) heaviest = i;
        }
        List<Clip.Mark> marks = state.blend().points().get(heaviest).clip().marks();
        for (long lap = (long) from; !marks.isEmpty() && from < to && lap <= to; lap++) {
            for (int i = 0; i < marks.size(); i++) {
                double at = lap
                        + (marks.get(i).seconds() == 0
                                ? 0
                                : (double) marks.get(i).seconds() / state.clips()[heaviest].duration);
                // A mark on the first frame is met as the clip leaves it, and any other as the clip reaches it.
                boolean met = marks.get(i).seconds() == 0 ? from <= at && at < to : from < at && at <= to;
                if (met) world.emit(new AnimationEvent(entity, marks.get(i).name()));
            }
        }
    }
}
