package dev.basalt.editor.internal;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.Quality;
import dev.basalt.math.Maths;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;

/** Two cubes and a lamp, seen from straight ahead. */
public final class TwoCubes implements Game {
    @Override
    public GameInfo info() {
        return new GameInfo("Basalt", "Two cubes", "1");
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        world.spawn(new Name("left"), Transform.at(-2, 0, 0), Mesh.of(Meshes.CUBE), Collider.box(1, 1, 1));
        world.spawn(new Name("right"), Transform.at(2, 0, 0).rotated(0, 0, 1, Maths.PI / 6), Mesh.of(Meshes.CUBE));
        world.spawn(new Name("lamp"), Transform.at(0, 3, 0), new PointLight());
        world.spawn(new Name("eye"), Transform.at(0, 0, 10), Camera.perspective());
        world.resource(GraphicsSettings.class).quality(Quality.MINIMAL);
    }
}
