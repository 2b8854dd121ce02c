package dev.basalt.examples.arena.view;

import static dev.basalt.ui.Widgets.column;

import dev.basalt.asset.Color;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.level.Level;
import dev.basalt.examples.arena.rules.Enemy;
import dev.basalt.examples.arena.rules.EnemyView;
import dev.basalt.examples.arena.rules.Health;
import dev.basalt.examples.arena.rules.HeroView;
import dev.basalt.examples.arena.rules.PickupView;
import dev.basalt.transform.Transform;
import dev.basalt.ui.Anchor;
import dev.basalt.ui.Paint;
import dev.basalt.ui.Panel;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A round map about the hero, with the view's direction upwards. What is beyond its range shows on its rim. */
final class Radar {
    private static final float SIZE = 128;
    private static final float DOT = 8;
    private static final float RANGE = 26;

    private final World world;
    private final Panel root = column().size(SIZE, SIZE)
            .style(style ->
                    style.background(Paint.color(Hud.SHADE).radius(SIZE / 2).border(1.5f, Color.WHITE.alpha(0.35f))));
    private final List<Panel> dots = new ArrayList<>();
    private final List<Color> colors = new ArrayList<>();
    private final Vector3f offset = new Vector3f();
    private int used;

    Radar(World world) {
        this.world = world;
    }

    Panel root() {
        return root;
    }

    void update(long self) {
        used = 0;
        if (self != Entities.NONE) {
            Vector3fc middle = place(self);
            plot(Level.MIDDLE, middle, Hud.GOLD);
            for (PickupView pickup : world.query(PickupView.class)) plot(place(pickup.entity()), middle, Hud.GREEN);
            for (HeroView hero : world.query(HeroView.class)) {
                plot(place(hero.entity()), middle, hero.entity() == self ? Color.WHITE : Hud.BLUE);
            }
            for (EnemyView enemy : world.query(EnemyView.class)) {
                if (world.get(enemy.entity(), Health.class).points() > 0) {
                    plot(place(enemy.entity()), middle, color(enemy.mood()));
                }
            }
        }
        for (int i = 0; i < dots.size(); i++) dots.get(i).visible(i < used);
    }

    private static Color color(Enemy.Mood mood) {
        return switch (mood) {
            case PATROLLING -> Color.GRAY;
            case SEARCHING -> Color.ORANGE;
            case HUNTING -> Hud.RED;
        };
    }

    private Vector3fc place(long entity) {
        return world.get(entity, Transform.class).position();
    }

    private void plot(Vector3fc point, Vector3fc middle, Color color) {
        if (used == dots.size()) {
            dots.add(column().size(DOT, DOT).anchor(Anchor.TOP_START));
            colors.add(Color.TRANSPARENT);
            root.add(dots.get(used));
        }
        Vector3fc right = world.resource(ActiveCamera.class).right();
        point.sub(middle, offset).mul(1, 0, 1);
        offset.mul((SIZE / 2 - DOT) / Math.max(RANGE, offset.length()));
        float across = offset.dot(right), down = offset.z * right.x() - offset.x * right.z();
        Panel dot = dots.get(used).margin((SIZE - DOT) / 2 + down, 0, 0, (SIZE - DOT) / 2 + across);
        if (!colors.set(used++, color).equals(color)) {
            dot.style(style -> style.background(Paint.color(color).radius(DOT / 2)));
        }
    }
}
