package dev.basalt.transform.internal;

import dev.basalt.app.App;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.transform.OriginAnchor;
import dev.basalt.transform.OriginAnchorView;
import dev.basalt.transform.WorldTransformView;

/** Moves the origin after the entity that has an {@link OriginAnchor}. */
final class Anchoring {
    private Anchoring() {}

    static void add(App app) {
        Query<OriginAnchorView> anchors = app.world().query(OriginAnchorView.class);
        app.add(Stage.TRANSFORMS, "Anchoring", world -> follow(world, anchors.first()))
                .runIf(world -> anchors.first() != Entities.NONE);
    }

    private static void follow(World world, long anchor) {
        float step = world.query(OriginAnchorView.class).get(anchor).step();
        WorldTransformView place = world.query(WorldTransformView.class).get(anchor);
        float x = wholeSteps(place.positionX(), step);
        float y = wholeSteps(place.positionY(), step);
        float z = wholeSteps(place.positionZ(), step);
        if (x != 0 || y != 0 || z != 0) world.moveOrigin(x, y, z);
    }

    /** Rounds towards zero, so the anchor must come a whole step back before the origin does. */
    private static float wholeSteps(float distance, float step) {
        return ((int) (distance / step)) * step;
    }
}
