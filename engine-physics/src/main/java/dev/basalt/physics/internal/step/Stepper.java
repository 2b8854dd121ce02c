package dev.basalt.physics.internal.step;

import static dev.basalt.physics.internal.state.Records.NONE;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Jobs;
import dev.basalt.physics.PhysicsSettings;
import dev.basalt.physics.internal.solver.Crew;
import dev.basalt.physics.internal.solver.Solver;
import dev.basalt.physics.internal.state.Joints;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Advances a scene by one tick. It holds only scratch space: nothing in it affects a later step. */
public final class Stepper {
    /** The joints that the last step solved. */
    public final IntArrayList joints = new IntArrayList();

    public final Solver solver;

    private final Scene scene;
    private final BroadPhase broadPhase;
    private final Contacts contacts;
    private final Motion motion;
    private final Islands islands;

    public Stepper(Scene scene, Jobs jobs) {
        this.scene = scene;
        Crew crew = new Crew(jobs);
        broadPhase = new BroadPhase(scene, crew);
        contacts = new Contacts(scene, crew);
        solver = new Solver(scene, crew);
        motion = new Motion(scene, solver.bodies, crew);
        islands = new Islands(scene);
    }

    /** Returns the slots that the last step moved. */
    public IntArrayList moved() {
        return solver.bodies.slots;
    }

    public void step(float dt, PhysicsSettings settings) {
        broadPhase.findPairs();
        // What a kinematic body drags by a joint must be awake before its contacts are listed.
        listJoints();
        int awake = scene.bodies.awake.size();
        contacts.update();
        if (scene.bodies.awake.size() != awake) listJoints();
        solver.solve(contacts.solid, joints, dt, settings);
        contacts.announce();
        motion.apply(dt);
        if (settings.sleep()) islands.sleep(moved(), contacts.solid, joints);
        for (int i = 0; i < motion.shoved.size(); i++) scene.disturb(motion.shoved.getInt(i));
        moved().addAll(motion.shoved);
    }

    private void listJoints() {
        joints.clear();
        if (scene.bodies.awake.isEmpty()) return;
        Joints all = scene.joints;
        int awake = scene.bodies.awake.size();
        for (int joint = 0; joint < all.end(); joint++) {
            int a = all.ints[joint * Joints.INTS + Joints.A], b = all.ints[joint * Joints.INTS + Joints.B];
            if (all.entity[joint] == Entities.NONE || !(isAwake(a) || isAwake(b))) continue;
            scene.wake(a);
            scene.wake(b);
            joints.add(joint);
        }
        if (scene.bodies.awake.size() != awake) listJoints();
    }

    private boolean isAwake(int slot) {
        return slot != NONE && scene.bodies.isAwake(slot);
    }
}
