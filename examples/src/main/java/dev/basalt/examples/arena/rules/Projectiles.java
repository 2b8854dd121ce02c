package dev.basalt.examples.arena.rules;

import dev.basalt.app.Time;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Events;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.With;
import dev.basalt.examples.arena.level.Layers;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.TransformView;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Flies bolts and grenades by rays, and deals out the damage of blasts. */
final class Projectiles {
    private static final QueryFilter HOSTILE = QueryFilter.SOLID.mask(Layers.COVER | Layers.HEROES);
    private static final QueryFilter FRIENDLY = QueryFilter.SOLID.mask(Layers.COVER | Layers.ENEMIES);
    private static final QueryFilter WALLS = QueryFilter.SOLID.mask(Layers.STONE);
    private static final float GRAVITY = 12;

    /** Hurts props, and either heroes or enemies, within a radius: in full at its middle and by a third at its rim. */
    @Event("arena.blast")
    record Blast(
            Vector3fc point,
            float radius,
            float damage,
            boolean hostile,
            @EntityRef long attacker) {}

    @Each
    void fly(
            long entity,
            BoltMut bolt,
            TransformMut place,
            Physics physics,
            Time time,
            Events<Wound> wounds,
            Events<Blast> blasts,
            Commands commands,
            @Scratch Vector3f velocity,
            @Scratch Ray ray,
            @Scratch Hit hit) {
        if (bolt.grenade()) bolt.velocityY(bolt.velocityY() - GRAVITY * time.dt());
        float step = bolt.getVelocity(velocity).length() * time.dt();
        if (step == 0) return;
        ray.set(place.positionX(), place.positionY(), place.positionZ(), velocity.x, velocity.y, velocity.z);
        if (!physics.raycast(ray, step, bolt.grenade() ? FRIENDLY : HOSTILE, hit)) {
            place.position(ray.at(step, velocity));
            return;
        }
        commands.despawn(entity);
        commands.spawn(Burst.at(
                hit.point(), hit.normal(), bolt.grenade() ? Burst.Kind.BLAST : Burst.Kind.SPLASH, bolt.owner()));
        if (bolt.grenade()) {
            blasts.emit(new Blast(new Vector3f(hit.point()).fma(0.2f, hit.normal()), 4.2f, 110, false, bolt.owner()));
        } else {
            wounds.emit(new Wound(
                    hit.entity(),
                    bolt.owner(),
                    Enemy.Kind.SENTINEL.damage,
                    ray.direction().mul(3, velocity)));
        }
    }

    @Each
    void burst(
            Blast blast,
            @With(Health.class) Query<TransformView> victims,
            Query<HeroView> heroes,
            Query<EnemyView> enemies,
            Physics physics,
            Events<Wound> wounds,
            @Scratch Vector3f away,
            @Scratch Ray ray,
            @Scratch Hit hit) {
        Vector3fc from = blast.point();
        for (TransformView victim : victims) {
            if (blast.hostile() ? enemies.contains(victim.entity()) : heroes.contains(victim.entity())) continue;
            float distance = victim.getPosition(away).sub(from).add(0, 0.01f, 0).length();
            if (distance > blast.radius() || distance == 0) continue;
            if (physics.raycast(ray.set(from.x(), from.y(), from.z(), away.x, away.y, away.z), distance, WALLS, hit)) {
                continue;
            }
            float share = Maths.lerp(1, 1 / 3f, distance / blast.radius());
            Vector3f blow = ray.direction().add(0, 0.7f, 0, new Vector3f()).mul(6 * share);
            wounds.emit(new Wound(victim.entity(), blast.attacker(), blast.damage() * share, blow));
        }
    }
}
