package dev.basalt.sprite;

import dev.basalt.camera.Camera;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.math.Maths;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An orthographic camera that shows each pixel of art as a whole number of the picture's. It is local: it moves in
 * frames, and never touches the simulation.
 *
 * <pre>{@code
 * world.resource(Canvas.class).size(320, 180);
 * world.spawn(PixelCamera.side().following(hero).deadZone(1, 2).bounds(0, 0, 120, 30));
 * }</pre>
 *
 * @param yaw radians about Y
 * @param pitch radians above the horizon, so negative for looking down
 * @param stretch see {@link Camera#stretch}
 * @param zoom the picture's pixels for each of the art's
 * @param snaps whether it and all sprites keep to whole pixels of the picture
 * @param focus the point that it looks at, which moves as it follows
 * @param follow whom it follows, and how
 * @param area what it may show
 * @param shake how far it is shaking, in pixels of art
 * @param shakeDecay by how many pixels that falls in a second
 */
@Component(local = true, requires = Camera.class)
public record PixelCamera(
        @Checked float yaw,
        @Checked float pitch,
        @Checked(min = 0.01f, max = 100) float stretch,
        @Checked(min = 0.001f, max = 1000) float zoom,
        boolean snaps,
        @Checked Vector3fc focus,
        Follow follow,
        Area area,
        @Checked(min = 0) float shake,
        @Checked(min = 0) float shakeDecay) {
    /**
     * Whom a camera follows, and how.
     *
     * @param entity {@link Entities#NONE} for nobody
     * @param offset added to the entity's position
     * @param lag the seconds in which the camera makes up half of the distance
     * @param slackX how far the entity may stray across the picture before the camera moves, in metres
     * @param slackY the same, up and down
     * @param arrived false makes the next frame jump to the entity
     */
    public record Follow(
            @EntityRef long entity, Vector3fc offset, float lag, float slackX, float slackY, boolean arrived) {}

    /** A rectangle in metres from the origin, along the picture's right and up. One smaller than the view is centred. */
    public record Area(float left, float bottom, float right, float top) {
        /** No limit. */
        public static final Area EVERYWHERE = new Area(-1e9f, -1e9f, 1e9f, 1e9f);
    }

    /** Makes a side view. */
    public PixelCamera() {
        this(0, 0, 1);
    }

    private PixelCamera(float yaw, float pitch, float stretch) {
        this(
                yaw,
                pitch,
                stretch,
                1,
                true,
                new Vector3f(),
                new Follow(Entities.NONE, new Vector3f(), 0.1f, 0, 0, false),
                Area.EVERYWHERE,
                0,
                0);
    }

    /** Returns a view of the XY plane, for platformers and for plain 2D. */
    public static PixelCamera side() {
        return new PixelCamera();
    }

    /** Returns a view of the ground with -Z up the picture, in which floors and the fronts of things are both unsquashed. */
    public static PixelCamera topDown() {
        return new PixelCamera(0, -Maths.PI / 4, Maths.sqrt(2));
    }

    /** Returns a view of the ground in which a square is a diamond twice as wide as tall, with +X to the lower right. */
    public static PixelCamera isometric() {
        return isometric(2, 1);
    }

    /** Returns an isometric view for diamonds of another shape, which are no taller than they are wide. */
    public static PixelCamera isometric(int tileWidth, int tileHeight) {
        if (tileHeight < 1 || tileHeight > tileWidth) {
            throw new IllegalArgumentException(
                    "An isometric tile must be at least as wide as it is tall, not " + tileWidth + "x" + tileHeight);
        }
        return new PixelCamera(Maths.PI / 4, -Maths.asin((float) tileHeight / tileWidth), 1);
    }

    /** Returns this camera with another zoom. A whole number keeps pixels square. */
    public PixelCamera zoom(float other) {
        return new PixelCamera(yaw, pitch, stretch, other, snaps, focus, follow, area, shake, shakeDecay);
    }

    /** Returns this camera with snapping on or off. */
    public PixelCamera snaps(boolean on) {
        return new PixelCamera(yaw, pitch, stretch, zoom, on, focus, follow, area, shake, shakeDecay);
    }

    /** Returns this camera looking at a point. */
    public PixelCamera at(float x, float y, float z) {
        return new PixelCamera(
                yaw, pitch, stretch, zoom, snaps, new Vector3f(x, y, z), follow, area, shake, shakeDecay);
    }

    /** Returns this camera following an entity, which it starts on. */
    public PixelCamera following(long entity) {
        return with(new Follow(entity, follow.offset, follow.lag, follow.slackX, follow.slackY, false));
    }

    /** Returns this camera aiming beside the entity that it follows. */
    public PixelCamera offset(float x, float y, float z) {
        return with(new Follow(
                follow.entity, new Vector3f(x, y, z), follow.lag, follow.slackX, follow.slackY, follow.arrived));
    }

    /** Returns this camera making up half of its distance in so many seconds: 0.1 at first, and 0 for at once. */
    public PixelCamera lag(float seconds) {
        return with(new Follow(follow.entity, follow.offset, seconds, follow.slackX, follow.slackY, follow.arrived));
    }

    /** Returns this camera staying still while the entity is inside a rectangle of so many metres about its centre. */
    public PixelCamera deadZone(float width, float height) {
        return with(new Follow(follow.entity, follow.offset, follow.lag, width / 2, height / 2, follow.arrived));
    }

    /** Returns this camera showing nothing outside an {@link Area}: X and Y from the side, or X and -Z from the top. */
    public PixelCamera bounds(float left, float bottom, float right, float top) {
        return new PixelCamera(
                yaw, pitch, stretch, zoom, snaps, focus, follow, new Area(left, bottom, right, top), shake, shakeDecay);
    }

    private PixelCamera with(Follow other) {
        return new PixelCamera(yaw, pitch, stretch, zoom, snaps, focus, other, area, shake, shakeDecay);
    }
}
