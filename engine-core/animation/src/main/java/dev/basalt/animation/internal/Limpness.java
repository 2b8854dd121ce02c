package dev.basalt.animation.internal;

import dev.basalt.animation.Bones;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.transform.TransformMut;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Poses bones from the bodies of their ragdolls, and despawns a body with its bone. */
public final class Limpness {
    private final Bones bones;
    private final Query<LimpView> limp;
    private final Query<TransformMut> transforms;
    private final Quaternionf rotation = new Quaternionf();
    private final Quaternionf other = new Quaternionf();
    private final Vector3f position = new Vector3f();

    public Limpness(World world) {
        bones = world.resource(Bones.class);
        limp = world.query(LimpView.class);
        transforms = world.query(TransformMut.class).includeDisabled();
        world.onRemove(
                Limp.class, bone -> world.despawn(world.get(bone, Limp.class).body()));
    }

    public boolean isNeeded() {
        return limp.first() != Entities.NONE;
    }

    public void run() {
        for (int depth = 0, next; depth != Integer.MAX_VALUE; depth = next) {
            next = Integer.MAX_VALUE;
            for (LimpView bone : limp) {
                if (bone.depth() > depth) next = Math.min(next, bone.depth());
                if (bone.depth() == depth && transforms.contains(bone.body())) place(bone);
            }
        }
    }

    private void place(LimpView bone) {
        long parent = bones.parent(bone.entity());
        TransformMut transform = transforms.get(bone.entity());
        transform.rotation(bones.getRotation(parent, rotation)
                .conjugate()
                .mul(bones.getRotation(bone.body(), other))
                .normalize());
        if (bone.top()) transform.position(bones.toLocal(parent, bones.getPosition(bone.body(), position)));
    }
}
