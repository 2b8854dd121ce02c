package dev.basalt.examples.arena.rules;

import dev.basalt.ai.NoiseMade;
import dev.basalt.app.Time;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Events;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Scratch;
import dev.basalt.examples.arena.level.Layers;
import dev.basalt.gameplay.PlayerControllerView;
import dev.basalt.input.Input;
import dev.basalt.math.Ray;
import dev.basalt.net.LagCompensation;
import dev.basalt.net.NetworkRole;
import dev.basalt.physics.Hit;
import dev.basalt.physics.QueryFilter;
import dev.basalt.timing.Timer;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import org.joml.Vector3f;

/**
 * A hero's rifle, which hits at once and overheats, and its grenades. A client runs this for its own hero, so that the
 * rifle answers at once; only the server's wounds and grenades count.
 */
final class Weapons {
    /** The seconds after a shot at which the gun is lowered. */
    static final float AT_EASE = 2;

    static final float GRENADE_SPEED = 22;

    private static final QueryFilter TARGETS = QueryFilter.SOLID.mask(Layers.COVER | Layers.ENEMIES);
    private static final float RANGE = 80;
    private static final float EARSHOT = 30;
    private static final float INTERVAL = 0.11f;
    private static final float DAMAGE = 9;
    private static final float HEAT_OF_A_SHOT = 0.04f;
    private static final float COOLING = 0.65f;
    private static final float RECHARGE_SECONDS = 5;

    @Each
    void cool(HeroMut hero, Time time) {
        hero.sinceShot(Math.min(AT_EASE, hero.sinceShot() + time.dt()));
        hero.grenade(Math.min(1, hero.grenade() + time.dt() / RECHARGE_SECONDS));
        if (hero.sinceShot() > 2 * INTERVAL) hero.heat(Math.max(0, hero.heat() - COOLING * time.dt()));
        if (hero.heat() == 0) hero.jammed(false);
    }

    @Each
    void fire(
            long entity,
            HeroMut hero,
            StanceMut stance,
            PlayerControllerView player,
            Query<TransformView> places,
            Query<EnemyView> enemies,
            Input input,
            LagCompensation seen,
            Events<Wound> wounds,
            Events<NoiseMade> noises,
            Commands commands,
            @Scratch Ray ray,
            @Scratch Hit hit) {
        if (!player.active() || !input.of(hero.seat()).held(Controls.FIRE)) return;
        if (hero.jammed() || hero.sinceShot() < INTERVAL) return;
        hero.sinceShot(0);
        hero.heat(Math.min(1, hero.heat() + HEAT_OF_A_SHOT));
        hero.jammed(hero.heat() == 1);
        stance.attacks(stance.attacks() + 1);
        noises.emit(new NoiseMade(entity, places.get(entity).position(), EARSHOT));

        if (!seen.raycast(hero.seat(), player.getAim(places.get(entity).position(), ray), RANGE, TARGETS, hit)) {
            commands.spawn(Burst.at(ray.at(RANGE, new Vector3f()), ray.direction(), Burst.Kind.SHOT_AIR, entity));
            return;
        }
        boolean enemy = enemies.contains(hit.entity());
        float damage = DAMAGE;
        if (enemy) {
            hero.hits(hero.hits() + 1);
            float aboveMiddle = hit.point().y() - places.get(hit.entity()).positionY();
            if (aboveMiddle > 0.34f * enemies.get(hit.entity()).kind().height()) damage *= 2;
        }
        wounds.emit(new Wound(hit.entity(), entity, damage, ray.direction().mul(3, new Vector3f())));
        commands.spawn(
                Burst.at(hit.point(), hit.normal(), enemy ? Burst.Kind.SHOT_METAL : Burst.Kind.SHOT_STONE, entity));
    }

    @Each
    void lob(
            long entity,
            HeroMut hero,
            StanceMut stance,
            PlayerControllerView player,
            TransformView place,
            Input input,
            NetworkRole role,
            Commands commands,
            @Scratch Ray ray) {
        if (!player.active() || hero.grenade() < 1 || !input.of(hero.seat()).pressed(Controls.LOB)) return;
        hero.grenade(0);
        hero.sinceShot(0);
        stance.attacks(stance.attacks() + 1);
        if (role == NetworkRole.CLIENT) return;
        Vector3f velocity = player.getAim(place.position(), ray).direction().mul(GRENADE_SPEED, new Vector3f());
        commands.spawn(
                Transform.at(ray.origin()).moved(0, -0.25f, 0),
                new Bolt(true, velocity.add(0, 2.5f, 0), entity),
                Timer.despawnAfter(6));
    }
}
