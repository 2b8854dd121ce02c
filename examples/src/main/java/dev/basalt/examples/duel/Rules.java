package dev.basalt.examples.duel;

import dev.basalt.app.Time;
import dev.basalt.asset.Color;
import dev.basalt.audio.Audio;
import dev.basalt.audio.Sound;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.With;
import dev.basalt.effects.Particles;
import dev.basalt.effects.ParticlesMut;
import dev.basalt.examples.Assets;
import dev.basalt.graphics.MeshMut;
import dev.basalt.input.Actions;
import dev.basalt.input.Input;
import dev.basalt.math.Maths;
import dev.basalt.physics.BodyMut;
import dev.basalt.physics.BodyView;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.TransformView;
import java.util.Arrays;

/** All that happens in a tick. None of it knows of the network. */
final class Rules {
    private static final float PUSH = 13 * Marble.MASS;
    private static final float DASH = 7.5f * Marble.MASS;
    private static final int RECHARGE_TICKS = 80;
    private static final int REST_TICKS = 100;
    private static final int WARNING_TICKS = 90;
    private static final Color EMBER = Color.linear(2.2f, 0.35f, 0.05f);

    /** One of the island's columns, and when in a round it sinks. */
    @Component("duel.column")
    record Column(int sinksAt, float shade) {}

    /** Where something stands as a round begins. */
    @Component("duel.home")
    record Home(float x, float y, float z) {}

    @Run
    void referee(Bout bout, @With(Marble.class) Query<TransformView> places, Query<MarbleView> marbles, Audio audio) {
        bout.clock++;
        if (bout.rest > 0) {
            if (--bout.rest > 0) return;
            bout.clock = 0;
            if (Math.max(bout.score[0], bout.score[1]) == Bout.TO_WIN) Arrays.fill(bout.score, 0);
            return;
        }
        for (MarbleView marble : marbles) {
            if (places.get(marble.entity()).positionY() > Island.SEA) continue;
            bout.winner = bout.rest > 0 ? Bout.NOBODY : 1 - marble.seat();
            bout.rest = REST_TICKS;
        }
        if (bout.rest == 0 || bout.winner == Bout.NOBODY) return;
        if (++bout.score[bout.winner] == Bout.TO_WIN) bout.rest *= 3;
        audio.play(Sound.of(Assets.Sounds.BELL).volume(0.5f));
    }

    @Each
    void steer(MarbleMut marble, BodyMut body, ParticlesMut trail, Input input, @Read Bout bout, Audio audio) {
        marble.recharge(bout.clock == 0 ? 0 : Math.max(0, marble.recharge() - 1));
        trail.intensity(marble.recharge() > RECHARGE_TICKS - 20 ? 1 : 0);
        Actions pad = input.of(marble.seat());
        float x = pad.axis(Duel.MOVE_X), z = -pad.axis(Duel.MOVE_Y), length = Maths.length(x, z);
        if (bout.clock < Bout.COUNTDOWN_TICKS || length == 0) return;
        body.force(PUSH * x / Math.max(1, length), 0, PUSH * z / Math.max(1, length));
        if (pad.pressed(Duel.DASH) && marble.recharge() == 0) {
            body.impulse(DASH * x / length, 0, DASH * z / length);
            marble.recharge(RECHARGE_TICKS);
            audio.play(Sound.of(Assets.Lantern.SWING).pitch(0.6f));
        }
    }

    /** A column glows for a while, and then drops. */
    @Each
    void sink(ColumnView column, TransformMut at, MeshMut mesh, @Read Bout bout) {
        int late = bout.clock - column.sinksAt();
        if (bout.clock == 0) {
            at.teleport(at.positionX(), Island.COLUMN_Y, at.positionZ());
            tint(mesh, Island.STONE.times(column.shade()));
        } else if (late > 0) {
            at.positionY(Island.COLUMN_Y - Math.min(5, late * late * 0.0006f));
        } else if (late > -WARNING_TICKS) {
            tint(mesh, Island.STONE.times(column.shade()).lerp(EMBER, 1 + (float) late / WARNING_TICKS));
        }
    }

    @Each
    void goHome(HomeView home, TransformMut at, BodyMut body, @Read Bout bout) {
        if (bout.clock != 0) return;
        at.set(Transform.at(home.x(), home.y(), home.z()).scaled(at.scaleX()));
        at.teleport(home.x(), home.y(), home.z());
        body.velocity(0, 0, 0);
        body.angularVelocity(0, 0, 0);
    }

    @Each
    void splash(HomeView home, TransformView at, BodyView body, Commands commands, Time time) {
        float y = at.positionY();
        if (y > Island.SEA && y + body.velocityY() * time.dt() * 1.5f <= Island.SEA) {
            commands.spawn(
                    Transform.at(at.positionX(), Island.SEA, at.positionZ()),
                    Particles.of(Island.SPLASH).despawnAfter(0.2f));
        }
    }

    private static void tint(MeshMut mesh, Color color) {
        mesh.set(mesh.get().tint(color));
    }
}
