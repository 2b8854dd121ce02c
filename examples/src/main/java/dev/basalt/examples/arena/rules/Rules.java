package dev.basalt.examples.arena.rules;

import dev.basalt.app.App;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.SystemOptions;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.level.Level;
import java.util.List;

/** Starts a match, and adds every system that decides something in it. */
public final class Rules {
    private Rules() {}

    /** Returns the systems, so that a networked game can keep them to the server. */
    public static List<SystemOptions> install(App app, Level level) {
        World world = app.world();
        app.add(Stage.UPDATE, new Invitations(world));
        Enemies enemies = new Enemies(world, level);
        return List.of(
                app.add(Stage.UPDATE, enemies),
                app.add(Stage.UPDATE, new Weapons()),
                app.add(Stage.UPDATE, new Projectiles()),
                app.add(Stage.UPDATE, new Wounds()),
                app.add(Stage.UPDATE, new Props()),
                app.add(Stage.UPDATE, new Waves(world, level, enemies)),
                app.add(Stage.LATE_UPDATE, new Stances()));
    }
}
