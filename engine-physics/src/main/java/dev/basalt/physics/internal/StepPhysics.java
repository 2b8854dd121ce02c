package dev.basalt.physics.internal;

import static dev.basalt.physics.internal.state.Records.NONE;

import dev.basalt.app.Time;
import dev.basalt.ecs.Changed;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Service;
import dev.basalt.ecs.With;
import dev.basalt.ecs.Without;
import dev.basalt.ecs.World;
import dev.basalt.physics.Body;
import dev.basalt.physics.BodyView;
import dev.basalt.physics.Collider;
import dev.basalt.physics.ColliderView;
import dev.basalt.physics.Joint;
import dev.basalt.physics.JointView;
import dev.basalt.physics.PhysicsSettings;
import dev.basalt.physics.internal.solver.Solver;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.step.Stepper;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import dev.basalt.transform.WorldTransform;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * One tick of physics: find what the game changed, read it, step, and write the result. Spawns and inserts are read at
 * once instead, by hooks, so that queries see them. Rows that nothing wrote are not visited, so sleepers cost nothing.
 */
@Service
public final class StepPhysics {
    private final Simulation simulation;
    private final Bodies bodies;
    private final BodySync bodySync;
    private final JointSync jointSync;
    private final Stepper stepper;
    private final Gliding gliding;

    StepPhysics(World world, Simulation simulation, Gliding gliding) {
        this.simulation = simulation;
        this.gliding = gliding;
        bodies = simulation.scene.bodies;
        bodySync = new BodySync(world, simulation);
        jointSync = new JointSync(world, simulation.scene, bodySync);
        stepper = new Stepper(simulation.scene, world.resource(Jobs.class));
    }

    public Solver solver() {
        return stepper.solver;
    }

    void installHooks(World world) {
        world.onAdd(Body.class, bodySync::read);
        world.onAdd(Collider.class, bodySync::read);
        world.onAdd(Transform.class, this::readIfKnown);
        world.onAdd(Parent.class, this::readIfKnown);
        world.onAdd(Joint.class, entity -> {
            if (!jointSync.read(entity)) simulation.changedJoints.add(entity);
        });
        world.onAdd(Disabled.class, entity -> {
            bodySync.remove(entity);
            jointSync.remove(entity);
        });
        world.onDespawn(bodySync::remove);
        world.onRemove(Joint.class, jointSync::remove);
        // These run before the change, and cannot tell a removal from a replacement, so the step looks again.
        world.onRemove(Body.class, this::readLater);
        world.onRemove(Transform.class, this::readLater);
        world.onRemove(Parent.class, this::readLater);
        world.onRemove(Collider.class, entity -> {
            // In no layer, it is hidden from queries until then.
            if (readLater(entity)) bodies.ints[bodies.find(entity) * Bodies.INTS + Bodies.LAYERS] = 0;
        });
        world.onRemove(Disabled.class, entity -> {
            if (world.has(entity, Body.class) || world.has(entity, Collider.class)) {
                simulation.changedBodies.add(entity);
            }
            if (world.has(entity, Joint.class)) simulation.changedJoints.add(entity);
        });
    }

    void readIfKnown(long entity) {
        if (bodies.find(entity) != NONE) bodySync.read(entity);
    }

    private boolean readLater(long entity) {
        return bodies.find(entity) != NONE && simulation.changedBodies.add(entity);
    }

    @Each
    @Changed(Body.class)
    void findBodies(long entity, BodyView body, Simulation caches) {
        int slot = bodies.find(entity);
        if (slot == NONE || bodySync.differs(slot, body)) caches.changedBodies.add(entity);
    }

    @Each
    @Changed(Collider.class)
    void findColliders(long entity, ColliderView collider, Simulation caches) {
        int slot = bodies.find(entity);
        if (slot == NONE || bodySync.differs(slot, collider)) caches.changedBodies.add(entity);
    }

    @Each
    @Changed(Transform.class)
    @With(Body.class)
    @Without(Parent.class)
    void findMovedBodies(long entity, TransformView transform, Simulation caches) {
        int slot = bodies.find(entity);
        if (slot == NONE || bodySync.differs(slot, transform)) caches.changedBodies.add(entity);
    }

    @Each
    @Changed(Transform.class)
    @With(Collider.class)
    @Without({Parent.class, Body.class})
    void findMovedColliders(long entity, TransformView transform, Simulation caches) {
        findMovedBodies(entity, transform, caches);
    }

    @Each
    @Changed(WorldTransform.class)
    @With({Collider.class, Parent.class})
    void findMovedChildren(long entity, Simulation caches) {
        caches.movedChildren.add(entity);
    }

    @Each
    @Changed(Joint.class)
    void findJoints(long entity, JointView view, Simulation caches) {
        int joint = caches.scene.joints.find(entity);
        if (joint != NONE && jointSync.differs(joint, view)) caches.changedJoints.add(entity);
    }

    @Run
    void step(World world) {
        if (simulation.empty) listEverything(world);
        readChanges();
        PhysicsSettings settings = world.resource(PhysicsSettings.class);
        wakeIfChanged(settings);
        stepper.step(world.resource(Time.class).dt(), settings);
        bodySync.write(stepper.moved());
        gliding.end();
        jointSync.write(stepper.joints);
    }

    private void listEverything(World world) {
        for (long entity : world.query(ColliderView.class).entities()) simulation.changedBodies.add(entity);
        for (long entity : world.query(BodyView.class).entities()) simulation.changedBodies.add(entity);
        for (long entity : world.query(JointView.class).entities()) simulation.changedJoints.add(entity);
        simulation.empty = false;
    }

    private void readChanges() {
        LongArrayList changed = simulation.changedBodies, children = simulation.movedChildren;
        for (int i = 0; i < children.size(); i++) {
            int slot = bodies.find(children.getLong(i));
            if (slot == NONE || bodySync.childDiffers(slot)) changed.add(children.getLong(i));
        }
        children.clear();
        for (int i = 0; i < changed.size(); i++) bodySync.read(changed.getLong(i));
        changed.clear();
        changed = simulation.changedJoints;
        int waiting = 0;
        for (int i = 0; i < changed.size(); i++) {
            long entity = changed.getLong(i);
            if (!jointSync.read(entity)) changed.set(waiting++, entity);
        }
        changed.size(waiting);
    }

    private void wakeIfChanged(PhysicsSettings settings) {
        boolean changed = remember(3, settings.substeps());
        changed |= remember(4, settings.sleep() ? 1 : 0);
        for (int axis = 0; axis < 3; axis++) {
            changed |= remember(axis, settings.gravity().get(axis));
        }
        if (!changed) return;
        for (int slot = 0; slot < bodies.end(); slot++) {
            if (bodies.is(slot, Bodies.DYNAMIC)) simulation.scene.rouse(slot);
        }
    }

    private boolean remember(int index, float value) {
        boolean changed = simulation.settings[index] != value;
        simulation.settings[index] = value;
        return changed;
    }
}
