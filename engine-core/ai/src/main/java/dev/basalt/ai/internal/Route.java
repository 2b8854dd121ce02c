package dev.basalt.ai.internal;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.WorldPosition;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The next corners of an agent's path. It names no polygon, so it stays roughly right when the mesh is baked again.
 *
 * @param goal the point that it was planned for
 * @param corners offsets from the goal, which so move with the origin
 * @param count how many corners are in use
 * @param next the corner that the agent is heading for
 * @param end what is at the last corner
 * @param mesh the id of the mesh that it was planned on
 * @param waited for how many ticks it has needed a new plan
 * @param restGap how far from the last corner the agent was when it came to rest
 * @param stuck the seconds for which others have lately held it up
 */
@Component("basalt.nav-route")
public record Route(
        @WorldPosition Vector3fc goal,
        Corners corners,
        int count,
        int next,
        End end,
        long mesh,
        int waited,
        float restGap,
        float stuck) {
    /** A longer path is planned again as the agent nears the last of these. */
    public static final int MAX_CORNERS = 8;

    public record Corners(
            Vector3fc a, Vector3fc b, Vector3fc c, Vector3fc d, Vector3fc e, Vector3fc f, Vector3fc g, Vector3fc h) {}

    public enum End {
        GOAL,
        /** The nearest that one can get to the goal. */
        NEAREST,
        /** A corner with more beyond it. */
        MORE
    }

    public static Vector3f corner(RouteView route, int index, Vector3f dest) {
        switch (index) {
            case 0 -> route.getCornersA(dest);
            case 1 -> route.getCornersB(dest);
            case 2 -> route.getCornersC(dest);
            case 3 -> route.getCornersD(dest);
            case 4 -> route.getCornersE(dest);
            case 5 -> route.getCornersF(dest);
            case 6 -> route.getCornersG(dest);
            default -> route.getCornersH(dest);
        }
        return dest.add(route.goalX(), route.goalY(), route.goalZ());
    }

    static void corner(RouteMut route, int index, float x, float y, float z) {
        switch (index) {
            case 0 -> route.cornersA(x, y, z);
            case 1 -> route.cornersB(x, y, z);
            case 2 -> route.cornersC(x, y, z);
            case 3 -> route.cornersD(x, y, z);
            case 4 -> route.cornersE(x, y, z);
            case 5 -> route.cornersF(x, y, z);
            case 6 -> route.cornersG(x, y, z);
            default -> route.cornersH(x, y, z);
        }
    }
}
