package dev.basalt.examples.arena.looks;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Meshes;
import dev.basalt.audio.Audio;
import dev.basalt.audio.Falloff;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.ecs.Added;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.effects.Decal;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.effects.Particles;
import dev.basalt.examples.Assets;
import dev.basalt.examples.arena.rules.Bolt;
import dev.basalt.examples.arena.rules.BoltView;
import dev.basalt.examples.arena.rules.Burst;
import dev.basalt.examples.arena.rules.BurstView;
import dev.basalt.examples.arena.rules.Pickup;
import dev.basalt.gameplay.PlayerControllerView;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PointLight;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.timing.Ease;
import dev.basalt.timing.Timer;
import dev.basalt.timing.TimerView;
import dev.basalt.timing.Tween;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import dev.basalt.transform.WorldTransformView;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Turns bursts, projectiles and pickups into particles, lights, marks and sounds. */
final class Effects {
    private static final Color EMBER = Color.linear(1, 0.5f, 0.12f);

    private final Palette palette;

    Effects(Palette palette) {
        this.palette = palette;
    }

    /** A sound that carries across the temple. */
    static Sound loud(Asset<SoundData> data) {
        return Sound.of(data).falloff(Falloff.inverse(5, 90));
    }

    @Each
    @Added(Burst.class)
    void burst(
            long entity,
            BurstView burst,
            TransformView at,
            Query<FigureView> figures,
            Query<WorldTransformView> places,
            Query<PlayerControllerView> steered,
            @Nullable TimerView lifetime,
            @Read Rng rng,
            Audio audio,
            Commands commands) {
        // A client has shown its own shot already. The server's word of it comes later, and without a timer.
        if (burst.kind().isShot() && steered.contains(burst.source()) && lifetime == null) return;
        Show show = new Show(commands, audio, at.get(), rng.hashFloat(entity, 0, 0));
        switch (burst.kind()) {
            case SHOT_STONE ->
                show.emit(palette.sparks, Palette.CHARGE)
                        .emit(palette.dust, Color.WHITE)
                        .mark(0.3f, 0.12f);
            case SHOT_METAL ->
                show.emit(palette.sparks, EMBER).light(EMBER, 2, 0.08f).play(Assets.Arena.CLANG, 0.5f);
            case SHOT_AIR -> {}
            case SPLASH ->
                show.emit(palette.sparks, Palette.FURNACE)
                        .light(Palette.FURNACE, 5, 0.15f)
                        .mark(0.6f, 0.12f)
                        .play(Assets.Arena.HURT, 0.5f);
            case BLAST ->
                show.emit(palette.fireball, EMBER)
                        .emit(palette.shrapnel, EMBER)
                        .emit(palette.smoke, Color.WHITE)
                        .light(EMBER, 70, 0.4f)
                        .scorchGround(4.5f)
                        .play(Assets.Arena.BLAST, 2);
            case SMASH ->
                show.emit(palette.shock, Color.WHITE)
                        .emit(palette.sparks, EMBER)
                        .mark(2, 0.3f)
                        .play(Assets.Arena.BLAST, 0.6f);
            case SUMMON ->
                show.emit(palette.column, Palette.FURNACE)
                        .light(Palette.FURNACE, 25, 0.8f)
                        .mark(2.2f, 0.3f)
                        .play(Assets.Arena.BOLT, 1);
            case SHATTER -> show.emit(palette.dust, Color.WHITE).play(Assets.Arena.SHATTER, 0.9f);
            case SPLINTER -> show.emit(palette.dust, Color.WHITE).play(Assets.Sounds.KNOCK, 1.2f);
            case MEND ->
                show.emit(palette.column, Palette.LIFE)
                        .light(Palette.LIFE, 5, 0.5f)
                        .play(Assets.Arena.MEND, 0.7f);
            case GONG -> show.emit(palette.shock, Color.WHITE).play(Assets.Arena.GONG, 2);
        }
        if (burst.kind().isShot() && figures.contains(burst.source())) {
            long muzzle = figures.get(burst.source()).muzzle();
            Vector3fc from = places.get(muzzle).position();
            flash(muzzle, Palette.CHARGE, commands);
            tracer(from, at.position(), commands);
            new Show(commands, audio, Transform.at(from), show.luck)
                    .light(Palette.CHARGE, 1.5f, 0.06f)
                    .play(Assets.Arena.SHOT, 0.5f);
        }
    }

    private void flash(long muzzle, Color color, Commands commands) {
        commands.spawn(
                new Transform().rotated(1, 0, 0, Maths.HALF_PI),
                new Parent(muzzle),
                Particles.of(palette.flash).tint(color).despawnAfter(0.1f));
    }

    private void tracer(Vector3fc from, Vector3fc to, Commands commands) {
        float length = from.distance(to);
        if (length < 0.5f) return;
        commands.spawn(
                Transform.at(from)
                        .lookingAt(to.x(), to.y(), to.z())
                        .moved(0, 0, -length / 2)
                        .scaled(0.018f, 0.018f, length),
                Mesh.of(Meshes.CUBE, palette.glow).tint(Palette.CHARGE.times(7)),
                Timer.despawnAfter(0.05f));
    }

    @Each
    @Added(Bolt.class)
    void launch(
            long entity, BoltView bolt, TransformView at, Query<FigureView> figures, Audio audio, Commands commands) {
        Color color = bolt.grenade() ? Palette.CHARGE : Palette.FURNACE;
        commands.spawn(
                new Transform().scaled(0.14f),
                new Parent(entity),
                Mesh.of(Meshes.SPHERE, palette.glow).tint(color.times(14)));
        commands.spawn(
                new Transform(),
                new Parent(entity),
                Particles.of(palette.trail).tint(color),
                PointLight.of(color, 3).range(4));
        audio.play(loud(bolt.grenade() ? Assets.Arena.LOB : Assets.Arena.BOLT).volume(0.7f), at.position());
        if (figures.contains(bolt.owner())) flash(figures.get(bolt.owner()).muzzle(), color, commands);
    }

    /** A green cross that bobs. */
    @Each
    @Added(Pickup.class)
    void offer(long entity, Commands commands) {
        long cross = commands.spawn(
                new Transform(),
                new Parent(entity),
                PointLight.of(Palette.LIFE, 0.8f).range(3),
                Tween.moveBy(0, 0.2f, 0).ease(Ease.IN_OUT_SINE).backAndForth().forever());
        Mesh bar = Mesh.of(Meshes.CUBE, palette.glow).tint(Palette.LIFE.times(2.5f));
        commands.spawn(new Transform().scaled(0.36f, 0.11f, 0.11f), new Parent(cross), bar);
        commands.spawn(new Transform().scaled(0.11f, 0.36f, 0.11f), new Parent(cross), bar);
        commands.spawn(new Transform().scaled(0.11f, 0.11f, 0.36f), new Parent(cross), bar);
    }

    /** The parts of one burst. Its place faces into the surface, and its luck is from 0 to 1. */
    private final class Show {
        private final Commands commands;
        private final Audio audio;
        private final Transform place;
        private final float luck;

        Show(Commands commands, Audio audio, Transform place, float luck) {
            this.commands = commands;
            this.audio = audio;
            this.place = place;
            this.luck = luck;
        }

        Show emit(Asset<ParticleEffect> effect, Color tint) {
            commands.spawn(
                    place.moved(0, 0, 0.05f).rotated(1, 0, 0, Maths.HALF_PI),
                    Particles.of(effect).tint(tint).despawnAfter(0.3f));
            return this;
        }

        Show light(Color color, float intensity, float seconds) {
            commands.spawn(
                    place.moved(0, 0, 0.5f),
                    PointLight.of(color, intensity).range(3 + Maths.sqrt(intensity)),
                    Tween.of(PointLight.class, "intensity", 0).over(seconds),
                    Timer.despawnAfter(seconds));
            return this;
        }

        Show mark(float width, float depth) {
            commands.spawn(
                    place.rotated(0, 0, 1, Maths.TAU * luck).scaled(width, width, depth),
                    Decal.of(palette.scorch).despawnAfter(20, 4));
            return this;
        }

        /** A grenade may burst on an enemy, in mid air, so its mark is thrown downwards. */
        Show scorchGround(float width) {
            Transform below = Transform.at(place.position()).moved(0, -0.6f, 0).rotated(1, 0, 0, -Maths.HALF_PI);
            new Show(commands, audio, below, luck).mark(width, 2);
            return this;
        }

        Show play(Asset<SoundData> sound, float volume) {
            audio.play(
                    loud(sound).volume(volume).pitch(0.95f + 0.1f * luck),
                    place.moved(0, 0, 0.1f).position());
            return this;
        }
    }
}
