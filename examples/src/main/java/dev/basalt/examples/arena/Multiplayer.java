package dev.basalt.examples.arena;

import dev.basalt.app.App;
import dev.basalt.examples.arena.rules.Bolt;
import dev.basalt.examples.arena.rules.Burst;
import dev.basalt.examples.arena.rules.Enemy;
import dev.basalt.examples.arena.rules.Health;
import dev.basalt.examples.arena.rules.Hero;
import dev.basalt.examples.arena.rules.Match;
import dev.basalt.examples.arena.rules.Pickup;
import dev.basalt.examples.arena.rules.Prop;
import dev.basalt.examples.arena.rules.Restart;
import dev.basalt.examples.arena.rules.Stance;
import dev.basalt.gameplay.PlayerController;
import dev.basalt.net.Replication;
import dev.basalt.physics.Body;
import dev.basalt.physics.CharacterController;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;

/** What {@code --host} and {@code --join} send. Each machine makes its own models, effects and ragdolls from it. */
final class Multiplayer {
    private static final int MOST_HEROES = 16;

    private Multiplayer() {}

    static void install(App app) {
        Replication.enable(app)
                .players(MOST_HEROES)
                .replicate(Hero.class, Enemy.class, Health.class, Stance.class, Collider.class)
                .replicate(Bolt.class, Burst.class, Prop.class, Pickup.class, Match.class)
                .predict(Transform.class, Body.class, CharacterController.class, PlayerController.class)
                .predict(Hero.class, Stance.class)
                .accept(Restart.class)
                .omit(Hero.class, "heat", "jammed", "sinceShot", "grenade")
                .omit(Bolt.class, "velocity")
                .quantize(Stance.class, "right", 1f / 32)
                .quantize(Stance.class, "forward", 1f / 32)
                .quantize(Stance.class, "pitch", 1f / 128)
                .quantize(Match.class, "seconds", 0.5f);
    }
}
