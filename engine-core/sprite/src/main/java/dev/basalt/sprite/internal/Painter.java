package dev.basalt.sprite.internal;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.ActiveCameras;
import dev.basalt.camera.Camera;
import dev.basalt.camera.Projection;
import dev.basalt.ecs.Resource;
import dev.basalt.graphics.internal.shared.Quad;
import dev.basalt.graphics.internal.shared.Quads;
import dev.basalt.math.Maths;
import dev.basalt.sprite.Facing;
import org.joml.Vector3f;
import org.joml.Vector4fc;

/**
 * Turns rectangles of art into quads for this frame's main camera. A caller sets the axes, then the anchor, and then
 * draws in pixels from the anchor, with y running down as in an image.
 */
@Resource(local = true)
final class Painter {
    /** How far outside the view a lit thing is still drawn for its shadow, in metres. */
    static final float SHADOW_REACH = 8;

    /** Below this, a plane is seen too nearly edge-on for art to be stretched onto it. */
    private static final float EDGE_ON = 0.05f;

    private static final int SIDES = 4;

    final Quad quad = new Quad();

    /** One pixel to the right and one up, in the world. */
    float acrossX, acrossY, acrossZ, upX, upY, upZ;

    float x, y, z;

    private final Vector3f right = new Vector3f();
    private final Vector3f up = new Vector3f();
    private final Vector3f forward = new Vector3f();
    private final Vector3f eye = new Vector3f();

    /** For each facing that turns to the camera, the direction that appears as one metre up. */
    private final Vector3f[] ups = {new Vector3f(), new Vector3f(), new Vector3f()};

    private Quads quads = new Quads();
    private float[] planes = new float[0];
    private float metresPerPixel;
    private float stretch;
    private float halfWidth;
    private float halfHeight;
    private boolean perspective;

    /** The picture's pixels in a metre, or 0 if nothing snaps. */
    private float grid;

    private float gridStep;

    Painter() {}

    void begin(Quads into, ActiveCamera main, ActiveCameras views, float pixelsPerMeter, float snapZoom) {
        quads = into;
        Camera lens = main.camera();
        perspective = lens.projection() == Projection.PERSPECTIVE;
        stretch = lens.stretch();
        halfHeight = perspective ? Maths.tan(lens.fieldOfView() / 2) : lens.height() / 2;
        halfWidth = halfHeight * main.aspect();
        metresPerPixel = 1 / pixelsPerMeter;
        grid = pixelsPerMeter * snapZoom;
        gridStep = 1 / grid;
        right.set(main.right());
        up.set(main.up());
        forward.set(main.forward());
        eye.set(main.position());
        ups[Facing.CAMERA.ordinal()].set(up).div(stretch);
        stand(ups[Facing.UPRIGHT.ordinal()].set(0, 1, 0));
        stand(ups[Facing.GROUND.ordinal()].set(0, 1, 0).cross(right));
        int onScreen = views.onScreen().size();
        int count = onScreen + views.toTextures().size();
        if (planes.length != count * SIDES * 4) planes = new float[count * SIDES * 4];
        for (int i = 0; i < count * SIDES; i++) {
            int view = i / SIDES;
            Vector4fc plane = (view < onScreen
                            ? views.onScreen().get(view)
                            : views.toTextures().get(view - onScreen))
                    .plane(i % SIDES);
            for (int k = 0; k < 4; k++) planes[4 * i + k] = plane.get(k);
        }
    }

    /** Lengthens a direction to make up for its foreshortening. */
    private void stand(Vector3f direction) {
        float seen = direction.dot(up);
        if (perspective && direction.lengthSquared() > 0) direction.normalize();
        else if (Math.abs(seen) < EDGE_ON) {
            direction.set(ups[Facing.CAMERA.ordinal()]);
        } else direction.div(seen * stretch);
    }

    float metresPerPixel() {
        return metresPerPixel;
    }

    /** Sets the axes from the world's directions for one metre of art to the right, and one up. */
    void fix(float rightX, float rightY, float rightZ, float aboveX, float aboveY, float aboveZ) {
        acrossX = rightX * metresPerPixel;
        acrossY = rightY * metresPerPixel;
        acrossZ = rightZ * metresPerPixel;
        upX = aboveX * metresPerPixel;
        upY = aboveY * metresPerPixel;
        upZ = aboveZ * metresPerPixel;
    }

    /** Sets the axes for a facing that turns to the camera, from the XY parts of an entity's X and Y axes. */
    void face(int facing, float xx, float xy, float yx, float yy) {
        Vector3f above = ups[facing];
        fix(
                right.x * xx + above.x * xy,
                right.y * xx + above.y * xy,
                right.z * xx + above.z * xy,
                right.x * yx + above.x * yy,
                right.y * yx + above.y * yy,
                right.z * yx + above.z * yy);
    }

    /** Sets the anchor and the depth to sort by. Snapping depends on the point alone, never on the camera's place. */
    void moveTo(float toX, float toY, float toZ) {
        x = toX;
        y = toY;
        z = toZ;
        quad.depth = depthOf(toX, toY, toZ);
        if (grid == 0) return;
        float across = (right.x * toX + right.y * toY + right.z * toZ) * grid;
        float above = (up.x * toX + up.y * toY + up.z * toZ) * (grid * stretch);
        shift(
                ((float) Math.floor(across + 0.5f) - across) * gridStep,
                ((float) Math.floor(above + 0.5f) - above) * gridStep);
    }

    float depthOf(float atX, float atY, float atZ) {
        return forward.x * atX + forward.y * atY + forward.z * atZ;
    }

    /** Whether every point of the plane of the axes is at one depth. */
    boolean isSquareOn() {
        return Math.abs(depthOf(acrossX, acrossY, acrossZ)) + Math.abs(depthOf(upX, upY, upZ)) < 1e-4f * metresPerPixel;
    }

    /** Carries the anchor along with the camera, as far as the factors fall short of 1, from a point on. */
    void parallax(float factorX, float factorY, float fromX, float fromY, float fromZ) {
        float across = right.dot(eye.x - fromX, eye.y - fromY, eye.z - fromZ) * (1 - factorX);
        float above = up.dot(eye.x - fromX, eye.y - fromY, eye.z - fromZ) * stretch * (1 - factorY);
        // Halves are common here, so the threshold stands clear of them.
        if (grid == 0) shift(across, above);
        else {
            shift(
                    (float) Math.floor(across * grid + 0.51f) * gridStep,
                    (float) Math.floor(above * grid + 0.51f) * gridStep);
        }
    }

    private void shift(float across, float above) {
        Vector3f screenUp = ups[Facing.CAMERA.ordinal()];
        x += right.x * across + screenUp.x * above;
        y += right.y * across + screenUp.y * above;
        z += right.z * across + screenUp.z * above;
    }

    /** Whether any view may show something of a rectangle, or of its shadow. */
    boolean sees(float left, float top, float width, float height) {
        float across = left + width / 2;
        float down = top + height / 2;
        // A sum of sides is never less than the diagonal, and needs no root.
        float radius = (Math.abs(width) * (Math.abs(acrossX) + Math.abs(acrossY) + Math.abs(acrossZ))
                        + Math.abs(height) * (Math.abs(upX) + Math.abs(upY) + Math.abs(upZ)))
                / 2;
        if (quad.lit && quad.shadowDarkness > 0) radius += SHADOW_REACH;
        float atX = x + acrossX * across - upX * down;
        float atY = y + acrossY * across - upY * down;
        float atZ = z + acrossZ * across - upZ * down;
        float[] p = planes;
        for (int i = 0; i + 15 < p.length; i += 16) {
            if (p[i] * atX + p[i + 1] * atY + p[i + 2] * atZ + p[i + 3] >= -radius
                    && p[i + 4] * atX + p[i + 5] * atY + p[i + 6] * atZ + p[i + 7] >= -radius
                    && p[i + 8] * atX + p[i + 9] * atY + p[i + 10] * atZ + p[i + 11] >= -radius
                    && p[i + 12] * atX + p[i + 13] * atY + p[i + 14] * atZ + p[i + 15] >= -radius) {
                return true;
            }
        }
        return false;
    }

    /** Chooses the part of the texture that {@link #draw} shows. */
    void texels(int left, int top, int width, int height) {
        quad.texelX = left;
        quad.texelY = top;
        quad.texelWidth = width;
        quad.texelHeight = height;
    }

    /** Draws into a rectangle. A negative size mirrors it. */
    void draw(float left, float top, float width, float height) {
        draw(left, top, width, 0, 0, height);
    }

    /** Draws with the texels' top left at a point, and their top and left edges as given. */
    void draw(float left, float top, float topEdgeX, float topEdgeY, float leftEdgeX, float leftEdgeY) {
        Quad to = quad;
        to.x = x + acrossX * left - upX * top;
        to.y = y + acrossY * left - upY * top;
        to.z = z + acrossZ * left - upZ * top;
        to.acrossX = acrossX * topEdgeX - upX * topEdgeY;
        to.acrossY = acrossY * topEdgeX - upY * topEdgeY;
        to.acrossZ = acrossZ * topEdgeX - upZ * topEdgeY;
        to.downX = acrossX * leftEdgeX - upX * leftEdgeY;
        to.downY = acrossY * leftEdgeX - upY * leftEdgeY;
        to.downZ = acrossZ * leftEdgeX - upZ * leftEdgeY;
        quads.add(to);
    }

    /** Draws a rectangle, and copies of it over the main view at so many pixels apart; 0 does not repeat. */
    void drawRepeated(float left, float top, float width, float height, float periodX, float periodY) {
        float ahead = perspective ? Math.abs(depthOf(x - eye.x, y - eye.y, z - eye.z)) : 1;
        float perAcross = right.dot(acrossX, acrossY, acrossZ);
        float perDown = -up.dot(upX, upY, upZ);
        float centreX = right.dot(eye.x - x, eye.y - y, eye.z - z) / perAcross - left - width / 2;
        float centreY = up.dot(eye.x - x, eye.y - y, eye.z - z) / perDown - top - height / 2;
        int columns = copies(halfWidth * ahead / perAcross, periodX);
        int rows = copies(halfHeight * ahead / perDown, periodY);
        int column = columns == 0 ? 0 : Math.round(centreX / periodX);
        int row = rows == 0 ? 0 : Math.round(centreY / periodY);
        for (int j = -rows; j <= rows; j++) {
            for (int i = -columns; i <= columns; i++) {
                float atX = left + (column + i) * periodX;
                float atY = top + (row + j) * periodY;
                if (sees(atX, atY, width, height)) draw(atX, atY, width, height);
            }
        }
    }

    /** How many copies are needed on each side of the middle one. What is seen edge-on or from afar is cut short. */
    private static int copies(float halfSpan, float period) {
        return period == 0 ? 0 : 1 + (int) Math.min(256, Math.abs(halfSpan) / period);
    }
}
