package dev.basalt.examples.arena.view;

import static dev.basalt.ui.Widgets.column;

import dev.basalt.app.FrameTime;
import dev.basalt.asset.Color;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.rules.Enemy;
import dev.basalt.examples.arena.rules.HealthView;
import dev.basalt.examples.arena.rules.Hero;
import dev.basalt.transform.WorldTransformView;
import dev.basalt.ui.Anchor;
import dev.basalt.ui.Panel;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** A bar of health over each comrade, and over each wounded enemy. */
final class Tags {
    private static final float WIDTH = 46;

    private final World world;
    private final Panel root = column().fill();
    private final List<Tag> comrades = new ArrayList<>();
    private final List<Tag> enemies = new ArrayList<>();
    private final Matrix4x3f place = new Matrix4x3f();
    private final Vector3f point = new Vector3f();
    private final Vector3f pixel = new Vector3f();

    private record Tag(Panel frame, Panel fill) {}

    Tags(World world) {
        this.world = world;
    }

    Panel root() {
        return root;
    }

    void update(long self) {
        int comradesShown = 0, enemiesShown = 0;
        for (HealthView health : world.query(HealthView.class)) {
            long entity = health.entity();
            float share = health.points() / health.most();
            if (world.has(entity, Enemy.class)) {
                float height = world.get(entity, Enemy.class).kind().height();
                if (share > 0 && share < 1 && locate(entity, height)) show(enemies, enemiesShown++, Hud.RED, share);
            } else if (entity != self && world.has(entity, Hero.class) && locate(entity, Hero.HEIGHT)) {
                show(comrades, comradesShown++, Hud.BLUE, share);
            }
        }
        for (int i = 0; i < comrades.size(); i++) comrades.get(i).frame.visible(i < comradesShown);
        for (int i = 0; i < enemies.size(); i++) enemies.get(i).frame.visible(i < enemiesShown);
    }

    /** Finds the pixel above a figure's head, and returns whether that is in the picture. */
    private boolean locate(long figure, float height) {
        float alpha = world.resource(FrameTime.class).alpha();
        world.query(WorldTransformView.class)
                .get(figure)
                .getInterpolated(alpha, place)
                .getTranslation(point);
        return world.resource(ActiveCamera.class).worldToScreen(point.add(0, height / 2 + 0.35f, 0), pixel);
    }

    private void show(List<Tag> tags, int index, Color color, float share) {
        if (index == tags.size()) {
            Panel fill = Hud.box(color).height(4);
            tags.add(
                    new Tag(Hud.box(Hud.SHADE).add(fill).width(WIDTH).padding(1).anchor(Anchor.TOP_START), fill));
            root.add(tags.get(index).frame);
        }
        ActiveCamera view = world.resource(ActiveCamera.class);
        float unit = Math.min(view.width() / Hud.WIDTH, view.height() / Hud.HEIGHT);
        tags.get(index).frame.margin(pixel.y / unit, 0, 0, pixel.x / unit - WIDTH / 2);
        tags.get(index).fill.widthPercent(100 * share);
    }
}
