package dev.basalt.examples.arena;

import dev.basalt.ai.NavPath;
import dev.basalt.ai.Navigation;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.level.Layers;
import dev.basalt.examples.arena.level.Level;
import dev.basalt.examples.arena.rules.Controls;
import dev.basalt.examples.arena.rules.Enemy;
import dev.basalt.examples.arena.rules.EnemyView;
import dev.basalt.examples.arena.rules.Health;
import dev.basalt.examples.arena.rules.Hero;
import dev.basalt.examples.arena.rules.Heroes;
import dev.basalt.examples.arena.rules.Match;
import dev.basalt.gameplay.PlayerActions;
import dev.basalt.gameplay.PlayerController;
import dev.basalt.input.TickInput;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One tick's play for one hero, from the state of the world alone. It turns no faster than a person would. */
final class Autoplayer {
    private static final QueryFilter COVER = QueryFilter.SOLID.mask(Layers.COVER);
    /** In radians a tick. */
    private static final float FASTEST_TURN = 0.11f;

    private static final float FIGHTING_RANGE = 16;
    private static final int DIRECTIONS = 12;

    private final World world;
    private final TickInput.Player pad;
    private final long hero;
    private final PlayerController controller;
    private final Vector3fc position;
    private final Vector3fc feet;
    private final Vector3fc eye;

    private Autoplayer(World world, TickInput.Player pad, long hero) {
        this.world = world;
        this.pad = pad;
        this.hero = hero;
        controller = world.get(hero, PlayerController.class);
        position = place(hero);
        feet = position.sub(0, Hero.HEIGHT / 2, 0, new Vector3f());
        eye = position.add(controller.eye(), new Vector3f());
    }

    static void play(World world, int seat, TickInput.Player pad) {
        long hero = Heroes.of(world, seat);
        if (hero == Entities.NONE) return;
        Match match = Match.of(world);
        if (match.phase() == Match.Phase.FIGHTING) {
            new Autoplayer(world, pad, hero).fight();
        } else if (match.phase() == Match.Phase.RESTING) {
            new Autoplayer(world, pad, hero).soundTheGong();
        }
    }

    private void soundTheGong() {
        if (feet.distance(Level.MIDDLE) > 1) {
            travel(Level.MIDDLE);
        } else {
            look(new Vector3f(Level.GONG).add(eye).sub(position).add(0, -1, 0));
            pad.hold(PlayerActions.INTERACT, world.tick() % 20 == 0);
        }
    }

    private void fight() {
        List<Long> enemies = new ArrayList<>();
        for (EnemyView enemy : world.query(EnemyView.class)) {
            if (world.get(enemy.entity(), Health.class).points() > 0) enemies.add(enemy.entity());
        }
        if (enemies.isEmpty()) return;
        enemies.sort(Comparator.comparingDouble(enemy -> place(enemy).distance(position)));
        Optional<Long> seen =
                enemies.stream().filter(enemy -> isInView(chest(enemy))).findFirst();
        if (seen.isEmpty() || place(seen.get()).distance(position) > FIGHTING_RANGE) {
            travel(place(enemies.get(0)));
            return;
        }
        Vector3fc target = chest(seen.get());
        float distance = target.distance(eye);
        boolean onTarget = look(target) * distance < 0.7f;
        pad.hold(Controls.FIRE, onTarget);
        pad.hold(
                Controls.LOB,
                onTarget && distance < 12 && world.get(hero, Hero.class).grenade() == 1 && world.tick() % 2 == 0);
        dodge(target, enemies);
    }

    /** Takes the open way that best circles the target, and keeps clear of every enemy and of the temple's corners. */
    private void dodge(Vector3fc target, List<Long> enemies) {
        Vector3f circling = new Vector3f(target.z() - position.z(), 0, position.x() - target.x())
                .normalize(world.tick() / 80 % 2 == 0 ? 1 : -1);
        Vector3f way = new Vector3f(), there = new Vector3f(), best = new Vector3f();
        float bestScore = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < DIRECTIONS; i++) {
            way.set(Maths.sin(Maths.TAU * i / DIRECTIONS), 0, Maths.cos(Maths.TAU * i / DIRECTIONS));
            float score = way.dot(circling);
            feet.fma(2, way, there);
            for (long enemy : enemies) score -= 60 / (1 + place(enemy).distanceSquared(there));
            score -= 0.02f * there.lengthSquared();
            if (score > bestScore && world.resource(Navigation.class).isClear(feet, there)) {
                bestScore = score;
                best.set(way);
            }
        }
        walk(best);
        pad.hold(PlayerActions.RUN, place(enemies.get(0)).distance(position) < 6);
    }

    private void travel(Vector3fc goal) {
        NavPath path = new NavPath();
        world.resource(Navigation.class).findPath(feet, goal, path);
        Vector3f way = new Vector3f();
        for (int corner = 1; corner < path.count() && way.length() < 0.3f; corner++) {
            path.getCorner(corner, way).sub(feet).mul(1, 0, 1);
        }
        if (way.length() < 0.3f) return;
        walk(way.normalize());
        look(new Vector3f(eye).fma(10, way).sub(0, 1, 0));
        pad.hold(PlayerActions.RUN, path.length() > 8);
    }

    private void walk(Vector3fc way) {
        float sin = Maths.sin(controller.yaw()), cos = Maths.cos(controller.yaw());
        pad.axis(PlayerActions.MOVE_X, way.x() * cos - way.z() * sin)
                .axis(PlayerActions.MOVE_Y, -way.x() * sin - way.z() * cos);
    }

    /** Turns towards a point, and returns by how many radians the aim was off. */
    private float look(Vector3fc point) {
        Vector3f way = point.sub(eye, new Vector3f());
        float right = Maths.wrapAngle(controller.yaw() - Maths.atan2(-way.x, -way.z));
        float up = Maths.atan2(way.y, Maths.length(way.x, way.z)) - controller.pitch();
        pad.axis(PlayerActions.LOOK_X, Maths.clamp(0.45f * right, -FASTEST_TURN, FASTEST_TURN));
        pad.axis(PlayerActions.LOOK_Y, Maths.clamp(0.45f * up, -FASTEST_TURN, FASTEST_TURN));
        return Maths.length(right, up);
    }

    private boolean isInView(Vector3fc point) {
        Ray ray =
                new Ray().set(eye.x(), eye.y(), eye.z(), point.x() - eye.x(), point.y() - eye.y(), point.z() - eye.z());
        return !world.resource(Physics.class).raycast(ray, point.distance(eye), COVER, new Hit());
    }

    private Vector3fc chest(long enemy) {
        return place(enemy).add(0, 0.22f * world.get(enemy, Enemy.class).kind().height(), 0, new Vector3f());
    }

    private Vector3fc place(long entity) {
        return world.get(entity, Transform.class).position();
    }
}
