package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.level.Layers;
import dev.basalt.examples.arena.level.Level;
import dev.basalt.math.Rng;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;

/** Sets out crates and urns, which are cover and obstacles until they are broken. */
final class Props {
    static void setOut(World world, Level level) {
        float side = Prop.CRATE_SIDE;
        for (Transform base : level.crates()) {
            world.spawn(
                    base.moved(0, side / 2, 0),
                    new Prop(Prop.Kind.CRATE),
                    Health.of(25),
                    Collider.box(side, side, side).layers(Layers.PROPS));
        }
        for (Transform base : level.urns()) {
            world.spawn(
                    base.moved(0, Prop.URN_HEIGHT / 2, 0),
                    new Prop(Prop.Kind.URN),
                    Health.of(5),
                    Collider.cylinder(0.32f, Prop.URN_HEIGHT).layers(Layers.PROPS));
        }
    }

    @Each
    void shatter(long entity, PropView prop, HealthView health, TransformView place, Rng rng, Commands commands) {
        if (health.points() > 0) return;
        commands.despawn(entity);
        commands.spawn(Burst.at(
                place.get(), prop.kind() == Prop.Kind.URN ? Burst.Kind.SHATTER : Burst.Kind.SPLINTER, Entities.NONE));
        if (prop.kind() == Prop.Kind.URN && rng.chance(0.4f)) {
            commands.spawn(Transform.at(place.position()), new Pickup());
        }
    }
}
