package dev.basalt.examples.arena.rules;

import dev.basalt.app.App;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.level.Level;
import dev.basalt.net.NetworkRole;

/** Starts a match, and adds every system that decides something in it. */
public final class Rules {
    private Rules() {}

    /** A client runs only the weapons and the stances, which it predicts for its own hero. */
    public static void install(App app, Level level) {
        World world = app.world();
        app.add(Stage.UPDATE, new Invitations(world));
        Enemies enemies = new Enemies(world, level);
        app.add(Stage.INPUT, new Heroes()).in(NetworkRole.SERVER);
        app.add(Stage.UPDATE, enemies).in(NetworkRole.SERVER);
        app.add(Stage.UPDATE, new Weapons());
        app.add(Stage.UPDATE, new Projectiles()).in(NetworkRole.SERVER);
        app.add(Stage.UPDATE, new Wounds()).in(NetworkRole.SERVER);
        app.add(Stage.UPDATE, new Props()).in(NetworkRole.SERVER);
        app.add(Stage.UPDATE, new Waves(world, level, enemies)).in(NetworkRole.SERVER);
        app.add(Stage.LATE_UPDATE, new Stances());
    }
}
