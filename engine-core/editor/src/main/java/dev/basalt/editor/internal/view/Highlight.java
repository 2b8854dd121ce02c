package dev.basalt.editor.internal.view;

import dev.basalt.asset.Color;
import dev.basalt.camera.Camera;
import dev.basalt.camera.Projection;
import dev.basalt.ecs.World;
import dev.basalt.editor.internal.Family;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Selection;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.graphics.DebugLines;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.SpotLight;
import dev.basalt.graphics.Sun;
import dev.basalt.graphics.internal.shared.Outlines;
import dev.basalt.math.Maths;
import dev.basalt.transform.WorldTransform;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImDrawFlags;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.util.stream.LongStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Shows the selection in the picture: a line around its meshes and sprites, and the reach of a light or a camera. */
final class Highlight {
    private static final Color COLOR = Color.srgb(0xffa133);
    /** The descendants of a larger selection are not listed again for each tick or step of a drag. */
    private static final int MOST_FOLLOWED = 2000;

    private final Workspace workspace;
    private final World world;
    private final Lens lens;
    private final Sprites sprites;
    private final Outlines outlines = new Outlines();
    private LongSet outlined = LongSets.emptySet();
    private int version = -1;

    Highlight(Workspace workspace, Lens lens, Sprites sprites) {
        this.workspace = workspace;
        this.lens = lens;
        this.sprites = sprites;
        world = workspace.world();
        world.setResource(outlines);
    }

    /** Follows the editor's frame, and precedes the game's. */
    void publish(boolean shows, float scale) {
        Selection selection = workspace.selection();
        if (version != selection.version() || outlined.size() <= MOST_FOLLOWED) {
            version = selection.version();
            LongSet now = Family.withDescendants(
                    world,
                    LongStream.of(selection.toArray()).filter(world::isAlive).toArray());
            if (!now.equals(outlined)) outlined = now;
        }
        LongSet wanted = shows ? outlined : LongSets.emptySet();
        if (wanted != outlines.entities()) outlines.show(wanted);
        outlines.style(COLOR, 2 * scale);
        sprites.watch(wanted);
        long active = selection.active();
        if (shows && world.isAlive(active) && world.has(active, WorldTransform.class)) drawReach(active);
    }

    void drawSprites() {
        ImDrawList list = ImGui.getWindowDrawList();
        Vector3f at = new Vector3f();
        for (int quad = 0; quad < sprites.corners.size(); quad += 4) {
            boolean ahead = true;
            for (Vector3f corner : sprites.corners.subList(quad, quad + 4)) {
                lens.project(corner, at);
                ahead &= at.z >= lens.view.camera().near();
                list.pathLineTo(at.x, at.y);
            }
            if (ahead) list.pathStroke(Palette.OUTLINE, ImDrawFlags.Closed, 2f);
            else list.pathClear();
        }
    }

    private void drawReach(long entity) {
        DebugLines lines = world.resource(DebugLines.class);
        Matrix4x3f place = Family.placeOf(world, entity).normalize3x3();
        Vector3f eye = place.getTranslation(new Vector3f());
        Vector3f forward = place.transformDirection(new Vector3f(0, 0, -1));
        if (world.has(entity, PointLight.class)) {
            lines.sphere(eye, world.get(entity, PointLight.class).range(), COLOR);
        }
        if (world.has(entity, Sun.class)) lines.arrow(eye, new Vector3f(eye).fma(2, forward), COLOR);
        if (world.has(entity, SpotLight.class)) {
            SpotLight spot = world.get(entity, SpotLight.class);
            float radius = spot.range() * Maths.sin(spot.outerAngle());
            float depth = spot.range() * Maths.cos(spot.outerAngle());
            lines.circle(new Vector3f(eye).fma(depth, forward), forward, radius, COLOR);
            for (int i = 0; i < 4; i++) {
                Vector3f rim = new Vector3f(radius, 0, -depth).rotateZ(i * Maths.PI / 2);
                lines.line(eye, place.transformPosition(rim), COLOR);
            }
        }
        if (world.has(entity, Camera.class)) drawFrustum(lines, place, world.get(entity, Camera.class));
    }

    private void drawFrustum(DebugLines lines, Matrix4x3f place, Camera camera) {
        boolean flat = camera.projection() == Projection.ORTHOGRAPHIC;
        float up = flat ? camera.height() / 2 : 2 * Maths.tan(camera.fieldOfView() / 2);
        float right = up * lens.view.aspect();
        float[] signs = {-1, -1, 1, 1, -1, -1};
        for (int i = 0; i < 4; i++) {
            Vector3f corner = new Vector3f(signs[i] * right, signs[i + 1] * up, -2);
            Vector3f start = place.transformPosition(new Vector3f(corner).mul(flat ? 1 : 0, flat ? 1 : 0, 0));
            place.transformPosition(corner);
            lines.line(start, corner, COLOR);
            lines.line(
                    corner, place.transformPosition(new Vector3f(signs[i + 1] * right, signs[i + 2] * up, -2)), COLOR);
        }
    }
}
