package dev.basalt.examples.arena.rules;

import static dev.basalt.examples.arena.rules.Enemy.Kind.BRUTE;
import static dev.basalt.examples.arena.rules.Enemy.Kind.COLOSSUS;
import static dev.basalt.examples.arena.rules.Enemy.Kind.SENTINEL;

import dev.basalt.app.Time;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.With;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.level.Level;
import dev.basalt.gameplay.Interacted;
import dev.basalt.math.Rng;
import dev.basalt.transform.TransformView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3fc;

/** Runs the match: summons each wave, and calls the win or the loss. */
public final class Waves {
    private static final List<List<Enemy.Kind>> ROSTERS = List.of(
            List.of(SENTINEL, SENTINEL, SENTINEL, BRUTE),
            List.of(SENTINEL, BRUTE, SENTINEL, SENTINEL, BRUTE, SENTINEL, BRUTE),
            List.of(SENTINEL, SENTINEL, BRUTE, SENTINEL, COLOSSUS, SENTINEL, BRUTE, SENTINEL, BRUTE));
    public static final int COUNT = ROSTERS.size();

    private static final float SECONDS_BETWEEN = 0.8f;
    /** No enemy appears nearer to a hero than this, if there is any room. */
    private static final float CLEARANCE = 15;

    private final Level level;
    private final Enemies spawner;
    private final Query<MatchMut> matches;
    private final Query<HealthMut> heroes;
    private final Query<HealthView> enemies;

    /** A player has asked for a new match. */
    @Component("arena.rematch")
    record Rematch() {}

    Waves(World world, Level level, Enemies spawner) {
        this.level = level;
        this.spawner = spawner;
        matches = world.query(MatchMut.class);
        heroes = world.query(HealthMut.class).with(Hero.class);
        enemies = world.query(HealthView.class).with(Enemy.class);
        world.spawn(new Match());
        Props.setOut(world, level);
    }

    @Each
    void ask(Restart restart, Query<MatchView> match, Commands commands) {
        commands.insert(match.first(), new Rematch());
    }

    @Each
    void answer(
            Interacted use,
            @With(Invitations.Gong.class) Query<TransformView> gongs,
            Query<MatchMut> all,
            Commands commands) {
        if (!gongs.contains(use.target())) return;
        for (MatchMut match : all) {
            if (match.phase() != Match.Phase.RESTING) continue;
            begin(match, Match.Phase.FIGHTING);
            match.wave(match.wave() + 1);
            match.summoned(0);
            commands.spawn(Burst.above(Level.MIDDLE, Burst.Kind.GONG));
        }
    }

    @Run
    void run(World world) {
        if (world.has(matches.first(), Rematch.class)) restart(world);
        MatchMut match = matches.get(matches.first());
        match.seconds(match.seconds() + world.resource(Time.class).dt());
        if (match.phase() != Match.Phase.FIGHTING) return;

        List<Enemy.Kind> roster = ROSTERS.get(match.wave() - 1);
        int summoned = match.summoned(), left = roster.size() - summoned, standing = 0;
        for (HealthView enemy : enemies) left += enemy.points() > 0 ? 1 : 0;
        for (HealthMut hero : heroes) standing += hero.points() > 0 ? 1 : 0;
        match.left(left);
        if (left == 0) {
            begin(match, match.wave() == COUNT ? Match.Phase.WON : Match.Phase.RESTING);
            for (HealthMut hero : heroes) hero.points(hero.most());
        } else if (standing == 0 && heroes.count() > 0) {
            begin(match, Match.Phase.LOST);
        } else if (summoned < roster.size() && match.seconds() > SECONDS_BETWEEN * (summoned + 1)) {
            match.summoned(summoned + 1);
            spawner.spawn(world, roster.get(summoned), pickPost(world), 0.5f + 0.5f * Math.max(1, heroes.count()));
        }
    }

    private static void begin(MatchMut match, Match.Phase phase) {
        match.phase(phase);
        match.seconds(0);
    }

    private Vector3fc pickPost(World world) {
        List<Vector3fc> posts = new ArrayList<>(level.posts());
        world.resource(Rng.class).shuffle(posts);
        return Collections.max(
                posts, Comparator.comparingDouble(post -> Math.min(CLEARANCE, Heroes.distance(world, post))));
    }

    private void restart(World world) {
        long match = matches.first();
        world.remove(match, Rematch.class);
        world.insert(match, new Match());
        for (Query<?> kind : List.of(
                enemies, world.query(BoltView.class), world.query(PropView.class), world.query(PickupView.class))) {
            for (long entity : kind.entities()) world.despawn(entity);
        }
        Props.setOut(world, level);
        for (long hero : heroes.entities()) {
            Heroes.reset(world, hero, world.get(hero, Hero.class).seat());
        }
    }
}
