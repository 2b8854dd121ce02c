package dev.basalt.examples.arena.looks;

import dev.basalt.animation.AnimationEvent;
import dev.basalt.animation.AnimationGraph;
import dev.basalt.animation.Animator;
import dev.basalt.animation.FootIk;
import dev.basalt.animation.FootIkMut;
import dev.basalt.animation.Ragdoll;
import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.audio.Audio;
import dev.basalt.audio.Falloff;
import dev.basalt.audio.Sound;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;
import dev.basalt.examples.arena.level.Layers;
import dev.basalt.examples.arena.rules.Enemy;
import dev.basalt.examples.arena.rules.EnemyView;
import dev.basalt.examples.arena.rules.Health;
import dev.basalt.examples.arena.rules.HealthView;
import dev.basalt.examples.arena.rules.Hero;
import dev.basalt.examples.arena.rules.HeroView;
import dev.basalt.examples.arena.rules.StanceView;
import dev.basalt.math.Maths;
import dev.basalt.model.Model;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import dev.basalt.transform.WorldTransformView;
import java.util.List;
import org.joml.Vector3f;

/** Gives heroes and enemies their models, animates them, and lets the fallen go limp. */
final class Figures {
    private static final List<Color> SEATS = List.of(
            Color.WHITE, Color.linear(1, 0.72f, 0.3f), Color.linear(0.45f, 1, 0.5f), Color.linear(1, 0.5f, 0.85f));
    private static final Ragdoll BODY = Ragdoll.from("Hips")
            .radius("Head", 0.13f)
            .radius("Spine", 0.13f)
            .radius("Chest", 0.19f)
            .radius("Hand.R", 0.05f)
            .cone("Spine", 0.4f, 0.3f)
            .cone("Chest", 0.4f, 0.3f)
            .cone("Head", 0.6f, 0.6f)
            .cone("UpperArm.L", 2.2f, 1.2f)
            .cone("UpperArm.R", 2.2f, 1.2f)
            .cone("Hand.R", 2.2f, 1.5f)
            .hinge("Forearm.L", 1, 0, 0, -2.4f, 0)
            .hinge("Forearm.R", 1, 0, 0, -2.4f, 0)
            .hinge("Shin.L", 1, 0, 0, 0, 2.3f)
            .hinge("Shin.R", 1, 0, 0, 0, 2.3f);

    private final Moves moves;
    private final Query<HeroView> bareHeroes;
    private final Query<EnemyView> bareEnemies;
    private final Query<HealthView> enemies;

    Figures(World world) {
        moves = new Moves(world.resource(AssetManager.class));
        bareHeroes = world.query(HeroView.class).without(Figure.class);
        bareEnemies = world.query(EnemyView.class).without(Figure.class);
        enemies = world.query(HealthView.class).with(Enemy.class, Figure.class).without(Wreck.class);
    }

    /** An enemy that has become a ragdoll. */
    @Component("arena.wreck")
    record Wreck() {}

    @Run
    void dress(World world) {
        for (long hero : bareHeroes.entities()) {
            Color tint = SEATS.get(world.get(hero, Hero.class).seat() % SEATS.size());
            dress(world, hero, Model.of(Assets.Arena.HERO).tint(tint), moves.hero, 1);
        }
        for (long enemy : bareEnemies.entities()) {
            Enemy.Kind kind = world.get(enemy, Enemy.class).kind();
            boolean gunner = kind == Enemy.Kind.SENTINEL;
            dress(
                    world,
                    enemy,
                    Model.of(gunner ? Assets.Arena.SENTINEL : Assets.Arena.BRUTE),
                    gunner ? moves.sentinel : moves.brute,
                    kind.size);
        }
        for (long enemy : enemies.entities()) {
            if (enemies.get(enemy).points() <= 0) topple(world, enemy);
        }
    }

    /** The files face +Z and stand on their origin, while a figure faces -Z and is placed by its middle. */
    private static void dress(World world, long figure, Model file, Asset<AnimationGraph> graph, float size) {
        Transform feet = Transform.at(0, -size * Hero.HEIGHT / 2, 0)
                .rotated(0, 1, 0, Maths.PI)
                .scaled(size);
        long model = world.spawn(feet, new Parent(figure), file, Animator.of(graph));
        world.insert(model, FootIk.of(world, model, "Hips", "Foot.L", "Foot.R").ground(Layers.COVER));
        world.insert(figure, new Figure(model, Model.node(world, model, "Muzzle"), size, 0, 0, false));
    }

    private static void topple(World world, long enemy) {
        Figure figure = world.get(enemy, Figure.class);
        world.insert(enemy, new Wreck());
        world.remove(figure.model(), FootIk.class);
        Vector3f blow = world.get(enemy, Health.class).blow().div(figure.size(), new Vector3f());
        BODY.mass(80 * figure.size()).spawn(world, figure.model(), blow);
        world.resource(Audio.class)
                .play(
                        Effects.loud(Assets.Arena.COLLAPSE).pitch(1 / figure.size()),
                        world.get(enemy, Transform.class).position());
    }

    @Each
    void animate(
            FigureMut figure,
            StanceView stance,
            HealthView health,
            Query<Animator> animators,
            Query<FootIkMut> feet,
            Time time) {
        if (!animators.contains(figure.model())) return;
        Animator animator = animators.get(figure.model());
        float easing = 1 - Maths.exp(-14 * time.dt());
        animator.set("right", Maths.lerp(animator.get("right"), stance.right() / figure.size(), easing));
        animator.set("forward", Maths.lerp(animator.get("forward"), stance.forward() / figure.size(), easing));
        animator.set("air", Maths.moveTowards(animator.get("air"), stance.airborne() ? 1 : 0, 10 * time.dt()));
        animator.set(
                "aiming",
                Maths.moveTowards(
                        animator.get("aiming"), stance.aiming() ? 1 : 0, (stance.aiming() ? 14 : 3) * time.dt()));
        animator.set("pitch", stance.pitch()).set("down", health.points() <= 0 ? 1 : 0);
        feet.get(figure.model()).weight(1 - animator.get("air"));
        if (stance.attacks() != figure.attacks()) animator.trigger("attack");
        if (health.wounds() != figure.wounds()) animator.trigger("wound");
        figure.attacks(stance.attacks());
        figure.wounds(health.wounds());
    }

    @Each
    void raiseAlarm(FigureMut figure, EnemyView enemy, TransformView place, Audio audio) {
        if (enemy.mood() == Enemy.Mood.PATROLLING) figure.alert(false);
        if (enemy.mood() != Enemy.Mood.HUNTING || figure.alert()) return;
        figure.alert(true);
        audio.play(Effects.loud(Assets.Arena.ALARM).pitch(1 / figure.size()), place.position());
    }

    @Each
    void step(AnimationEvent step, Query<WorldTransformView> places, Audio audio) {
        if (!places.contains(step.entity())) return;
        WorldTransformView feet = places.get(step.entity());
        float size = feet.yAxisY();
        audio.play(
                Sound.of(Assets.Sounds.STEP)
                        .pitch(1 / (size * size))
                        .volume(0.5f * size)
                        .falloff(Falloff.inverse(2 * size, 30)),
                feet.position());
    }
}
