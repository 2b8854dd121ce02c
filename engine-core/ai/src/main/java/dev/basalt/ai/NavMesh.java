package dev.basalt.ai;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Marks a box around its entity's position in which agents of one size find their way. The mesh is baked from the
 * static colliders there, and follows them: when one is spawned, moved or despawned, the tiles that it touches are
 * baked again. So it is never stored, and after a load or a rollback it is what it was.
 *
 * <pre>{@code
 * world.spawn(NavMesh.covering(80, 20, 80).agent(0.4f, 1.8f));
 * }</pre>
 *
 * @param size the box's full sizes, in metres along the world's axes
 * @param agentRadius how far the mesh keeps from walls and drops
 * @param agentHeight the headroom that it needs
 * @param stepHeight the highest step that it crosses, up or down
 * @param maxSlope the steepest ground that it covers, in radians
 * @param cellSize how finely it is baked, in metres; 0 for half the agent's radius
 * @param mask it is made from the colliders that have a layer among these bits
 */
@Component(value = "basalt.nav-mesh", requires = Transform.class)
public record NavMesh(
        @Checked(min = 0.1f, max = 100_000) Vector3fc size,
        @Checked(min = 0.02f, max = 50) float agentRadius,
        @Checked(min = 0.15f, max = 50) float agentHeight,
        @Checked(min = 0, max = 50) float stepHeight,
        @Checked(min = 0, max = 1.4f) float maxSlope,
        @Checked(min = 0, max = 25) float cellSize,
        int mask) {
    /** Creates a box of 64 by 32 by 64 m for agents 0.4 m in radius and 1.8 m tall, who take steps of 0.35 m and slopes of 45°. */
    public NavMesh() {
        this(new Vector3f(64, 32, 64), 0.4f, 1.8f, 0.35f, Maths.PI / 4, 0, -1);
    }

    /** Returns a mesh for the default agent, in a box with these full sizes along X, Y and Z. */
    public static NavMesh covering(float width, float height, float depth) {
        NavMesh usual = new NavMesh();
        return new NavMesh(
                new Vector3f(width, height, depth),
                usual.agentRadius,
                usual.agentHeight,
                usual.stepHeight,
                usual.maxSlope,
                usual.cellSize,
                usual.mask);
    }

    /** Returns a copy for agents of this size. */
    public NavMesh agent(float radius, float height) {
        return new NavMesh(size, radius, height, stepHeight, maxSlope, cellSize, mask);
    }

    /** Returns a copy that crosses steps up to this height. */
    public NavMesh stepHeight(float metres) {
        return new NavMesh(size, agentRadius, agentHeight, metres, maxSlope, cellSize, mask);
    }

    /** Returns a copy that covers slopes up to this angle. */
    public NavMesh maxSlope(float radians) {
        return new NavMesh(size, agentRadius, agentHeight, stepHeight, radians, cellSize, mask);
    }

    /** Returns a copy that is baked this finely. Half the size takes four times as long. */
    public NavMesh cellSize(float metres) {
        return new NavMesh(size, agentRadius, agentHeight, stepHeight, maxSlope, metres, mask);
    }

    /** Returns a copy that is made from these layers only. */
    public NavMesh mask(int bits) {
        return new NavMesh(size, agentRadius, agentHeight, stepHeight, maxSlope, cellSize, bits);
    }
}
