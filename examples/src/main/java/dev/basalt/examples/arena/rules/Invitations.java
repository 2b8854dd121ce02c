package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Added;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.With;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.level.Level;
import dev.basalt.gameplay.Interactable;
import dev.basalt.gameplay.Interactor;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;

/** Says what a hero is prompted to do: sound the gong, or help a comrade up. Every machine runs it. */
final class Invitations {
    /** Marks the place where the gong is struck. */
    @Component("arena.gong")
    record Gong() {}

    Invitations(World world) {
        world.spawn(
                Transform.at(Level.GONG),
                new Gong(),
                Interactable.of("Sound the gong").range(3));
    }

    @Each
    @Added(Hero.class)
    void equip(long entity, HeroView hero, Commands commands) {
        commands.insert(
                entity,
                Interactor.of(hero.seat()).fieldOfView(Maths.PI).blockedBy(0),
                Interactable.of("Hold to revive").range(2.2f).hold(1.5f).available(false));
    }

    @Each
    @With(Gong.class)
    void offerGong(Interactable gong, Query<MatchView> matches) {
        for (MatchView match : matches) gong.available(match.phase() == Match.Phase.RESTING);
    }

    @Each
    void callForHelp(HealthView health, Interactable hero) {
        hero.available(health.points() <= 0);
    }
}
