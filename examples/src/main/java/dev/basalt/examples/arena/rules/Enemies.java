package dev.basalt.examples.arena.rules;

import static dev.basalt.ai.Behavior.act;
import static dev.basalt.ai.Behavior.chase;
import static dev.basalt.ai.Behavior.investigate;
import static dev.basalt.ai.Behavior.moveTo;
import static dev.basalt.ai.Behavior.priority;
import static dev.basalt.ai.Behavior.sequence;
import static dev.basalt.ai.Behavior.waitSeconds;
import static dev.basalt.ai.Behavior.wander;

import dev.basalt.ai.Awareness;
import dev.basalt.ai.Behavior;
import dev.basalt.ai.Blackboard;
import dev.basalt.ai.Brain;
import dev.basalt.ai.Mind;
import dev.basalt.ai.NavAgent;
import dev.basalt.ai.NavAgentMut;
import dev.basalt.ai.Senses;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.level.Layers;
import dev.basalt.examples.arena.level.Level;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.physics.Body;
import dev.basalt.physics.CharacterController;
import dev.basalt.physics.Collider;
import dev.basalt.timing.Timer;
import dev.basalt.transform.Transform;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Spawns the automata, and gives them their minds. */
final class Enemies {
    private static final String POST = "post";
    private static final String AIMING = "aiming";
    private static final float PATROL_SPEED = 1.7f;
    private static final float BOLT_SPEED = 17;
    /** How near a brute comes before it strikes, and the radius of the blow, for a size of 1. */
    private static final float REACH = 1.6f;

    private final Level level;
    private final Asset<Behavior> gunner;
    private final Asset<Behavior> brawler;

    Enemies(World world, Level level) {
        this.level = level;
        Behavior search = sequence(investigate(), waitSeconds(0.3f, 0.8f));
        Behavior patrol =
                sequence(act(this::pickPost), moveTo(POST, 1).timeout(14).optional(), waitSeconds(0.4f, 1.2f));
        Behavior volley = sequence(
                        act(mind -> takeAim(mind, true)),
                        waitSeconds(0.6f, 0.9f),
                        sequence(act(Enemies::shoot), waitSeconds(0.3f)).repeat(2),
                        act(mind -> takeAim(mind, false)))
                .onInterrupt(mind -> takeAim(mind, false));
        Behavior skirmish = sequence(
                chase(13),
                volley.asLongAs(Mind::seesFocus),
                wander(4).timeout(1).optional());
        Behavior smash = sequence(act(Enemies::windUp), waitSeconds(0.6f), act(Enemies::smash), waitSeconds(0.6f))
                .onlyIf(mind -> mind.seesFocusWithin(REACH * kind(mind).size + 0.4f));

        AssetManager assets = world.resource(AssetManager.class);
        gunner = assets.add("arena/gunner", priority(skirmish, search, patrol));
        brawler = assets.add("arena/brawler", priority(smash, chase(REACH), search, patrol));
    }

    /** @param toughness multiplies its health */
    long spawn(World world, Enemy.Kind kind, Vector3fc feet, float toughness) {
        float half = kind.height() / 2;
        world.spawn(Burst.above(feet, Burst.Kind.SUMMON));
        return world.spawn(
                Transform.at(feet)
                        .moved(0, half + 0.01f, 0)
                        .rotated(0, 1, 0, world.resource(Rng.class).range(0, Maths.TAU)),
                new Enemy(kind, Enemy.Mood.PATROLLING),
                Health.of(kind.health * toughness),
                Collider.capsule(kind.radius, kind.height())
                        .layers(Layers.ENEMIES)
                        .mask(Layers.OBSTACLES),
                Body.kinematic().gravityScale(2),
                new CharacterController(),
                NavAgent.of(kind.radius + 0.05f, PATROL_SPEED).lift(half).turnRate(7),
                new Senses().sight(22, Maths.radians(130)).eyeHeight(0.6f).blockedBy(Layers.COVER),
                Brain.of(kind == Enemy.Kind.SENTINEL ? gunner : brawler));
    }

    /** Takes away all that it lives by. What is left lies there for a while. */
    static void wreck(long enemy, Commands commands) {
        for (Class<?> part : List.of(
                Brain.class, Senses.class, NavAgent.class, CharacterController.class, Body.class, Collider.class)) {
            commands.remove(enemy, part);
        }
        commands.insert(enemy, Timer.despawnAfter(9));
    }

    @Each
    void feel(EnemyMut enemy, StanceMut stance, NavAgentMut agent, @Read Awareness awareness, @Read Blackboard board) {
        enemy.mood(
                awareness.seesAnything()
                        ? Enemy.Mood.HUNTING
                        : awareness.isAlert() ? Enemy.Mood.SEARCHING : Enemy.Mood.PATROLLING);
        agent.speed(awareness.isAlert() ? enemy.kind().speed : PATROL_SPEED);
        stance.aiming(board.flag(AIMING));
    }

    /** Of a few posts it takes the nearest to a hero, so that its rounds close in and no wave can be waited out. */
    private void pickPost(Mind mind) {
        Vector3fc best = mind.rng().pick(level.posts());
        for (int i = 0; i < 2; i++) {
            Vector3fc other = mind.rng().pick(level.posts());
            if (Heroes.distance(mind.world(), other) < Heroes.distance(mind.world(), best)) best = other;
        }
        mind.board().set(POST, best);
    }

    private static Enemy.Kind kind(Mind mind) {
        return mind.get(EnemyView.class).kind();
    }

    private static void takeAim(Mind mind, boolean on) {
        mind.board().set(AIMING, on);
        mind.agent().facing(on ? mind.focus() : Entities.NONE);
    }

    /** It leads its target by half, so that only a change of course is a sure dodge. */
    private static void shoot(Mind mind) {
        World world = mind.world();
        if (!world.isAlive(mind.focus())) return;
        Vector3fc muzzle = world.get(mind.entity(), Transform.class)
                .moved(0.12f, 0.55f, -0.35f)
                .position();
        Vector3f way = world.get(mind.focus(), Transform.class).position().sub(muzzle, new Vector3f());
        way.fma(
                        0.5f * way.length() / BOLT_SPEED,
                        world.get(mind.focus(), Body.class).velocity())
                .add(0, 0.3f, 0)
                .fma(0.25f, mind.rng().direction(new Vector3f()));
        windUp(mind);
        world.spawn(
                Transform.at(muzzle), new Bolt(false, way.normalize(BOLT_SPEED), mind.entity()), Timer.despawnAfter(4));
    }

    private static void windUp(Mind mind) {
        StanceMut stance = mind.get(StanceMut.class);
        stance.attacks(stance.attacks() + 1);
    }

    private static void smash(Mind mind) {
        Enemy.Kind kind = kind(mind);
        Transform fists =
                mind.world().get(mind.entity(), Transform.class).moved(0, -kind.height() / 2, -0.9f * kind.size);
        mind.world().spawn(Burst.above(fists.position(), Burst.Kind.SMASH));
        mind.world()
                .emit(new Projectiles.Blast(
                        fists.moved(0, 0.7f, 0).position(),
                        1.2f * REACH * kind.size,
                        kind.damage,
                        true,
                        mind.entity()));
    }
}
