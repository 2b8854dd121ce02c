package dev.basalt.examples.arena.rules;

import dev.basalt.ai.NavObstacle;
import dev.basalt.ai.Noticeable;
import dev.basalt.ecs.Bundle;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.level.Layers;
import dev.basalt.examples.arena.level.Level;
import dev.basalt.gameplay.PlayerController;
import dev.basalt.net.Networked;
import dev.basalt.net.PlayerJoined;
import dev.basalt.net.PlayerLeft;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import org.joml.Vector3fc;

/** Gives each seat a hero as its player joins, and takes it away again. */
public final class Heroes {
    private static final float HEALTH = 100;
    private static final int ABREAST = 4;

    Heroes() {}

    @Each
    void welcome(PlayerJoined joined, Query<HeroView> heroes, Commands commands) {
        for (HeroView hero : heroes) {
            if (hero.seat() == joined.seat()) return;
        }
        commands.spawn(figure(joined.seat()));
    }

    @Each
    void dismiss(PlayerLeft left, Query<HeroView> heroes, Commands commands) {
        for (HeroView hero : heroes) {
            if (hero.seat() == left.seat()) commands.despawn(hero.entity());
        }
    }

    /** Returns the seat's hero, which is spawned if it has none. */
    public static long join(World world, int seat) {
        long hero = of(world, seat);
        return hero != Entities.NONE ? hero : world.spawn(figure(seat));
    }

    private static Bundle figure(int seat) {
        return Bundle.of(
                Networked.ownedBy(seat),
                Collider.capsule(0.38f, Hero.HEIGHT).layers(Layers.HEROES).mask(Layers.OBSTACLES),
                new NavObstacle(0.4f),
                new Noticeable().height(0.6f),
                fresh(seat));
    }

    public static void leave(World world, int seat) {
        long hero = of(world, seat);
        if (hero != Entities.NONE) world.despawn(hero);
    }

    /** Returns a seat's hero, or {@link Entities#NONE}. */
    public static long of(World world, int seat) {
        for (HeroView hero : world.query(HeroView.class)) {
            if (hero.seat() == seat) return hero.entity();
        }
        return Entities.NONE;
    }

    /** Returns how far a point is from the nearest hero, which is infinite with none. */
    static float distance(World world, Vector3fc point) {
        float nearest = Float.POSITIVE_INFINITY;
        for (HeroView hero : world.query(HeroView.class)) {
            nearest = Math.min(
                    nearest,
                    world.get(hero.entity(), Transform.class).position().distance(point));
        }
        return nearest;
    }

    /** Puts a hero at the start, unhurt. */
    static void reset(World world, long hero, int seat) {
        world.insert(hero, fresh(seat));
    }

    private static Bundle fresh(int seat) {
        return Bundle.of(
                Transform.at(Level.START)
                        .moved(0.9f * (seat % ABREAST) - 1.35f, Hero.HEIGHT / 2 + 0.01f, 0.9f * (seat / ABREAST % 5)),
                new Hero(seat, 0, false, Weapons.AT_EASE, 1, 0),
                Health.of(HEALTH),
                Body.kinematic().gravityScale(2),
                PlayerController.thirdPerson(seat)
                        .facing(PlayerController.Facing.LOOK, 20)
                        .speeds(3.8f, 6)
                        .eye(0.78f, 0.7f)
                        .walls(Layers.STONE)
                        .looking(0, -0.08f));
    }
}
