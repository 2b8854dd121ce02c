package dev.basalt.terrain;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Service;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.physics.Collider;
import dev.basalt.procedural.Heights;
import dev.basalt.terrain.internal.ChunkMesher;
import dev.basalt.terrain.internal.Chunks;
import dev.basalt.terrain.internal.Ground;
import dev.basalt.terrain.internal.Workers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Endless ground. It is drawn around the camera, more coarsely with distance, and is solid around each {@link CellAnchor}.
 * Set it up and add it to the app, after which systems can take it as a parameter.
 *
 * <pre>{@code
 * app.add(Terrain.of((x, z) -> 80 * hills.at(x, z), TerrainLayer.of(GRASS))
 *         .layer(TerrainLayer.of(ROCK), (x, z, height, slope) -> Maths.smoothstep(0.5f, 0.7f, slope)));
 * }</pre>
 */
@Read
@Service
public final class Terrain implements Plugin {
    private final Heights heights;
    private final List<TerrainLayer> layers = new ArrayList<>();
    private final List<TerrainLayer.Cover> covers = new ArrayList<>();
    private float spacing = 2;
    private float viewDistance = 2000;
    private float detail = 1;
    private float solidRange = 64;
    private Collider collider = new Collider();
    private @Nullable Ground ground;
    private @Nullable Workers workers;

    private Terrain(Heights heights, TerrainLayer base) {
        this.heights = heights;
        layers.add(base);
    }

    /** Returns terrain that one layer covers. */
    public static Terrain of(Heights heights, TerrainLayer base) {
        return new Terrain(heights, base);
    }

    /** Lays one of at most three more layers over those so far. */
    public Terrain layer(TerrainLayer layer, TerrainLayer.Cover cover) {
        requireUnstarted();
        if (covers.size() == 3) throw new IllegalStateException("Terrain has at most four layers");
        layers.add(layer);
        covers.add(cover);
        return this;
    }

    /** Sets the metres between the heights of the colliders and the nearest meshes; 2 at first. */
    public Terrain spacing(float metres) {
        spacing = checked("spacing", metres, 0.05f, 1000);
        return this;
    }

    /** Sets how far from the camera it is drawn; 2,000 metres at first. Hide its end with fog. */
    public Terrain viewDistance(float metres) {
        viewDistance = checked("view distance", metres, 1, 1e6f);
        return this;
    }

    /** Sets how far each level of detail reaches; 1 at first. The triangles grow with its square. */
    public Terrain detail(float factor) {
        detail = checked("detail", factor, 0.25f, 8);
        return this;
    }

    /** Sets how far from each anchor it is solid; 64 metres at first. */
    public Terrain solidRange(float metres) {
        solidRange = checked("solid range", metres, 0, 1e6f);
        return this;
    }

    /** Sets its friction, restitution, layers and mask from a collider, whose shape is not used. */
    public Terrain surface(Collider like) {
        requireUnstarted();
        collider = like;
        return this;
    }

    /** Returns the height of the colliders' surface at a position in the world, also where none exists. */
    public float heightAt(float x, float z) {
        if (ground == null) throw new IllegalStateException("Add the terrain to the app first");
        return ground.heightAt(x, z);
    }

    @Override
    public void start(App app) {
        requireUnstarted();
        World world = app.world();
        ground = new Ground(heights, spacing, collider, world.resource(Origin.class));
        world.setResource(this);
        world.resource(Cells.class).stream("basalt.terrain", Ground.QUADS * spacing, solidRange, ground);
        if (app.options().mode() == LaunchOptions.Mode.HEADLESS) return;
        workers = new Workers();
        Chunks chunks =
                new Chunks(app, new ChunkMesher(heights, spacing, covers), layers, workers, viewDistance, detail);
        app.add(Stage.UI, "Terrain", unused -> chunks.update());
    }

    @Override
    public void stop(App app) {
        if (workers != null) workers.close();
    }

    private float checked(String what, float value, float min, float max) {
        requireUnstarted();
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(
                    "Terrain's " + what + " must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }

    private void requireUnstarted() {
        if (ground != null) throw new IllegalStateException("This terrain has been added to an app, and is fixed");
    }
}
