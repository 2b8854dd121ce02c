package dev.basalt.camera;

import dev.basalt.ecs.Resource;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * The main camera's view in this frame: a local resource, filled in the interpolation stage. The objects that it
 * returns are reused.
 *
 * <p>Clip space is Vulkan's with reversed depth: +Y is down, and depth runs from 1 at the near plane to 0 at the far
 * one. Screen positions are in pixels of the picture, from its top left corner.
 */
@Resource(local = true)
public final class ActiveCamera {
    /** The number of frustum planes: left, right, bottom, top, near and far, in that order. */
    public static final int PLANES = 6;

    private final Matrix4x3f pose = new Matrix4x3f();
    private final Matrix4f view = new Matrix4f();
    private final Matrix4f projection = new Matrix4f();
    private final Matrix4f viewProjection = new Matrix4f();
    private final Vector3f position = new Vector3f();
    private final Vector3f right = new Vector3f();
    private final Vector3f up = new Vector3f();
    private final Vector3f forward = new Vector3f();
    private final Vector4f[] planes = new Vector4f[PLANES];
    private Camera camera = new Camera();
    private long entity;
    private int left;
    private int top;
    private int width = 1280;
    private int height = 720;
    // Half of the view's extent: at a distance of 1 for a perspective camera, in metres for an orthographic one.
    private float halfWidth;
    private float halfHeight;

    /** Makes a view from the origin. */
    public ActiveCamera() {
        for (int i = 0; i < PLANES; i++) planes[i] = new Vector4f();
        set(0, camera, pose, width, height);
    }

    /**
     * Takes the view of a camera at a place in the world, whose scale and shear are ignored. The engine calls this
     * every frame. An empty picture, as of a minimised window, keeps the previous size.
     */
    public ActiveCamera set(long entity, Camera camera, Matrix4x3fc place, int width, int height) {
        this.entity = entity;
        this.camera = camera;
        corner(0, 0);
        if (width > 0 && height > 0) {
            this.width = width;
            this.height = height;
        }
        takePose(place);
        buildProjection();
        projection.mul(view, viewProjection);
        buildPlanes();
        return this;
    }

    /** Places the view in the picture, after {@link #set}. The engine calls this for a camera with a {@link Viewport}. */
    public ActiveCamera corner(int screenX, int screenY) {
        left = screenX;
        top = screenY;
        return this;
    }

    /** Returns the screen position of the view's left edge. */
    public int left() {
        return left;
    }

    /** Returns the screen position of the view's top edge. */
    public int top() {
        return top;
    }

    /** Returns the camera's entity, or {@code Entities.NONE} for the default view. */
    public long entity() {
        return entity;
    }

    /** Returns the camera's settings. */
    public Camera camera() {
        return camera;
    }

    /** Returns the view's width in pixels. */
    public int width() {
        return width;
    }

    /** Returns the view's height in pixels. */
    public int height() {
        return height;
    }

    /** Returns the view's width over its height, as measured in the world. */
    public float aspect() {
        return camera.stretch() * width / height;
    }

    /** Returns the camera's position in the world. */
    public Vector3fc position() {
        return position;
    }

    /** Returns the unit direction in which the camera looks. */
    public Vector3fc forward() {
        return forward;
    }

    /** Returns the unit direction that points right on the screen. */
    public Vector3fc right() {
        return right;
    }

    /** Returns the unit direction that points up on the screen. */
    public Vector3fc up() {
        return up;
    }

    /** Returns the matrix from world space to camera space. */
    public Matrix4fc view() {
        return view;
    }

    /** Returns the matrix from camera space to clip space. */
    public Matrix4fc projection() {
        return projection;
    }

    /** Returns the matrix from world space to clip space. */
    public Matrix4fc viewProjection() {
        return viewProjection;
    }

    /**
     * Returns a frustum plane with a unit normal that points inwards: {@code x * px + y * py + z * pz + w} is how far
     * the point p lies inside it.
     */
    public Vector4fc plane(int index) {
        return planes[index];
    }

    /** Returns whether a sphere may be in view. One just beyond a corner of the frustum also counts. */
    public boolean sees(float x, float y, float z, float radius) {
        for (Vector4f plane : planes) {
            if (plane.x * x + plane.y * y + plane.z * z + plane.w < -radius) return false;
        }
        return true;
    }

    /** Writes the ray through a screen position to {@code dest}, and returns it. It starts on the near plane. */
    public Ray screenRay(float screenX, float screenY, Ray dest) {
        float across = (2 * (screenX - left) / width - 1) * halfWidth;
        float above = (1 - 2 * (screenY - top) / height) * halfHeight;
        float offsetX = right.x * across + up.x * above;
        float offsetY = right.y * across + up.y * above;
        float offsetZ = right.z * across + up.z * above;
        float spread = isPerspective() ? 1 : 0;
        float x = forward.x + spread * offsetX;
        float y = forward.y + spread * offsetY;
        float z = forward.z + spread * offsetZ;
        return dest.set(
                position.x + (1 - spread) * offsetX + x * camera.near(),
                position.y + (1 - spread) * offsetY + y * camera.near(),
                position.z + (1 - spread) * offsetZ + z * camera.near(),
                x,
                y,
                z);
    }

    /**
     * Writes a point's screen position to the x and y of {@code dest}, and its distance ahead of the camera to z.
     *
     * @return whether the point is in view; behind a perspective camera, x and y mean nothing
     */
    public boolean worldToScreen(Vector3fc point, Vector3f dest) {
        point.sub(position, dest);
        float ahead = dest.dot(forward);
        float divisor = isPerspective() ? ahead : 1;
        float x = dest.dot(right) / (halfWidth * divisor);
        float y = dest.dot(up) / (halfHeight * divisor);
        dest.set(left + (1 + x) * width / 2, top + (1 - y) * height / 2, ahead);
        return Math.abs(x) <= 1 && Math.abs(y) <= 1 && ahead >= camera.near() && ahead <= camera.far();
    }

    private boolean isPerspective() {
        return camera.projection() == Projection.PERSPECTIVE;
    }

    private void takePose(Matrix4x3fc place) {
        position.set(place.m30(), place.m31(), place.m32());
        forward.set(-place.m20(), -place.m21(), -place.m22()).normalize();
        forward.cross(place.m10(), place.m11(), place.m12(), right).normalize();
        if (!right.isFinite()) { // A scale of zero leaves no direction to look in.
            forward.set(0, 0, -1);
            right.set(1, 0, 0);
        }
        right.cross(forward, up);
        if (!position.isFinite()) position.zero();
        view.set(
                right.x,
                up.x,
                -forward.x,
                0,
                right.y,
                up.y,
                -forward.y,
                0,
                right.z,
                up.z,
                -forward.z,
                0,
                -right.dot(position),
                -up.dot(position),
                forward.dot(position),
                1);
    }

    private void buildProjection() {
        float near = camera.near();
        float far = camera.far();
        halfHeight = isPerspective() ? Maths.tan(camera.fieldOfView() / 2) : camera.height() / 2;
        halfWidth = halfHeight * aspect();
        projection.zero().m00(1 / halfWidth).m11(-1 / halfHeight);
        if (isPerspective()) {
            float ratio = near / (far - near); // 0 for an infinite view
            projection.m22(ratio).m32(near + near * ratio).m23(-1);
        } else {
            projection.m22(1 / (far - near)).m32(far / (far - near)).m33(1);
        }
    }

    // Built from the axes: planes taken from the matrix lose the far one to rounding.
    private void buildPlanes() {
        setSide(planes[0], right, 1, halfWidth);
        setSide(planes[1], right, -1, halfWidth);
        setSide(planes[2], up, 1, halfHeight);
        setSide(planes[3], up, -1, halfHeight);
        float ahead = forward.dot(position);
        planes[4].set(forward, -ahead - camera.near());
        planes[5].set(-forward.x, -forward.y, -forward.z, Math.min(ahead + camera.far(), Float.MAX_VALUE));
    }

    private void setSide(Vector4f plane, Vector3fc axis, float sign, float half) {
        float slope = isPerspective() ? half : 0;
        float length = Maths.length(1, slope);
        float x = (sign * axis.x() + slope * forward.x) / length;
        float y = (sign * axis.y() + slope * forward.y) / length;
        float z = (sign * axis.z() + slope * forward.z) / length;
        plane.set(x, y, z, (isPerspective() ? 0 : half) - position.dot(x, y, z));
    }
}
