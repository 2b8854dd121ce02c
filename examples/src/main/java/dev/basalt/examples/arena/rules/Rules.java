package dev.basalt.examples.arena.rules;

import dev.basalt.app.App;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.level.Level;
import dev.basalt.net.Role;

/** Starts a match, and adds every system that decides something in it. */
public final class Rules {
    private Rules() {}

    /** A client runs only the weapons and the stances, which it predicts for its own hero. */
    public static void install(App app, Level level) {
        World world = app.world();
        app.add(Stage.UPDATE, new Invitations(world));
        Enemies enemies = new Enemies(world, level);
        app.add(Stage.INPUT, new Heroes()).in(Role.SERVER);
        app.add(Stage.UPDATE, enemies).in(Role.SERVER);
        app.add(Stage.UPDATE, new Weapons());
        app.add(Stage.UPDATE, new Projectiles()).in(Role.SERVER);
        app.add(Stage.UPDATE, new Wounds()).in(Role.SERVER);
        app.add(Stage.UPDATE, new Props()).in(Role.SERVER);
        app.add(Stage.UPDATE, new Waves(world, level, enemies)).in(Role.SERVER);
        app.add(Stage.LATE_UPDATE, new Stances());
    }
}
