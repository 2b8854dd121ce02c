package dev.basalt.examples.soundscape;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.audio.Audio;
import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Bus;
import dev.basalt.audio.Falloff;
import dev.basalt.audio.Listener;
import dev.basalt.audio.Mixer;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.audio.SoundMut;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.With;
import dev.basalt.ecs.Without;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;
import dev.basalt.examples.outdoors.ChaseCamera;
import dev.basalt.examples.outdoors.ChaseCameraView;
import dev.basalt.graphics.MeshMut;
import dev.basalt.input.Actions;
import dev.basalt.input.Axis;
import dev.basalt.input.Binding;
import dev.basalt.input.Bindings;
import dev.basalt.input.Button;
import dev.basalt.input.Devices;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Input;
import dev.basalt.input.Key;
import dev.basalt.math.Rng;
import dev.basalt.math.Rotations;
import dev.basalt.physics.Body;
import dev.basalt.physics.CharacterController;
import dev.basalt.physics.CharacterControllerMut;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.TransformView;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.slf4j.LoggerFactory;

/**
 * Walk with W A S D, turn with Q and E, and clap with Space. H turns HRTF on and off, and M the music; both are saved.
 * Each cricket glows while it has a voice.
 */
public final class Soundscape implements Game {
    static final Axis MOVE_X = Axis.of("move.x", Binding.pair(Key.A, Key.D), GamepadAxis.LEFT_X);
    static final Axis MOVE_Y = Axis.of("move.y", Binding.pair(Key.S, Key.W), GamepadAxis.LEFT_Y);
    static final Button CLAP = Button.of("clap", Key.SPACE, GamepadButton.SOUTH);
    static final Button HRTF = Button.local("sound.hrtf", Key.H);
    static final Button MUSIC = Button.local("sound.music", Key.M);

    static final Asset<SoundData> HALL_MUSIC = Assets.Sounds.HALL;

    private static final Bus BELLS = Bus.EFFECTS.child("bells");
    private static final Sound TOLL = Sound.of(Assets.Sounds.BELL)
            .bus(BELLS)
            .falloff(Falloff.inverse(4, 80))
            .volume(0.7f);
    private static final Sound STEP = Sound.of(Assets.Sounds.STEP).volume(0.35f);
    private static final float SPEED = 4.5f;
    private static final float STRIDE = 1.7f;
    /** The length of a bar of either piece of music, in seconds. */
    private static final double BAR = 4;

    /** The player, who has gone so many metres since the last footstep. */
    @Component("soundscape.walker")
    record Walker(@EntityRef long camera, float walked) {}

    /** Turns about the vertical. */
    @Component("soundscape.spin")
    record Spin(float radiansPerSecond) {}

    @Component(local = true)
    record Cricket() {}

    static final class Rules {
        @Each
        void walk(
                WalkerMut walker,
                CharacterControllerMut character,
                TransformMut place,
                Query<ChaseCameraView> cameras,
                Input input,
                Time time,
                Audio audio,
                Rng rng,
                @Scratch Quaternionf facing,
                @Scratch Vector3f vector) {
            Actions pad = input.of(0);
            // The walker is the listener, and faces as the camera does so that left is left on the screen too.
            place.rotation(
                    Rotations.axisAngle(0, 1, 0, cameras.get(walker.camera()).yaw(), facing));
            vector.set(pad.axis(MOVE_X), 0, -pad.axis(MOVE_Y));
            facing.transform(vector.mul(SPEED / Math.max(vector.length(), 1)));
            character.walk(vector.x, vector.z);
            walker.walked(walker.walked() + vector.length() * time.dt());
            if (walker.walked() > STRIDE) {
                walker.walked(0);
                audio.play(
                        STEP.pitch(rng.range(0.85f, 1.15f)),
                        place.getPosition(vector).sub(0, 0.8f, 0));
            }
            if (pad.pressed(CLAP)) audio.play(Assets.Sounds.CLAP, place.getPosition(vector));
        }

        @Each
        void spin(SpinView spin, TransformMut place, Time time) {
            place.rotate(0, 1, 0, spin.radiansPerSecond() * time.dt());
        }

        /** Goes by the music's tick time, so the bell falls on the same tick on every machine. */
        @Each
        @Without(Transform.class)
        void conduct(SoundMut music, @With(Walker.class) Query<TransformView> walkers, Time time, Audio audio) {
            TransformView walker = walkers.get(walkers.first());
            Asset<SoundData> piece =
                    Garden.inHall(walker.positionX(), walker.positionZ()) ? HALL_MUSIC : Assets.Sounds.GARDEN;
            if (!piece.equals(music.data())) {
                // The pieces share their bars with each other and with the organs, so the next joins in step.
                music.crossfade(piece, 2, music.seconds());
            }
            if ((music.seconds() + BAR + time.dt() / 2) % (2 * BAR) < time.dt()) audio.play(TOLL, Garden.BELL);
        }
    }

    static final class Display {
        private static final Color VOICED = Color.linear(1.6f, 2.2f, 0.35f);
        private static final Color VIRTUAL = Color.linear(0.05f, 0.11f, 0.04f);

        @Each
        @With({Cricket.class, Local.class})
        void glow(long entity, MeshMut mesh, Mixer mixer) {
            mesh.tint(mixer.state(entity) == Mixer.State.AUDIBLE ? VOICED : VIRTUAL);
        }

        @Run
        void choose(@Read Devices devices, AudioSettings settings, Mixer mixer, Commands commands) {
            if (devices.of(0).pressed(HRTF)) {
                commands.setResource(settings.hrtf(mixer.hrtf() ? AudioSettings.Hrtf.OFF : AudioSettings.Hrtf.ON));
            } else if (devices.of(0).pressed(MUSIC)) {
                commands.setResource(settings.volume(Bus.MUSIC, settings.volume(Bus.MUSIC) > 0 ? 0 : 1));
            }
        }
    }

    @Override
    public GameInfo info() {
        return new GameInfo("Basalt", "Soundscape", "1");
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        world.resource(Bindings.class).declare(Soundscape.class);
        world.resource(AssetManager.class)
                .prefetch(Assets.Sounds.STEP, Assets.Sounds.CLAP, Assets.Sounds.BELL, HALL_MUSIC);
        Garden garden = new Garden(world);
        garden.build();

        long walker = world.spawn(
                Transform.at(0, 0.91f, 12),
                new Name("walker"),
                Collider.capsule(0.4f, 1.8f).layers(ChaseCamera.PROPS),
                Body.kinematic(),
                new CharacterController(),
                new Listener(0, ChaseCamera.SCENERY));
        world.insert(walker, new Walker(ChaseCamera.spawn(app, walker, 0, -0.3f, 8, 0), 0));
        garden.dress(walker);

        world.spawn(
                new Name("music"),
                Sound.music(Assets.Sounds.GARDEN).volume(0.25f).fadeIn(1));
        world.resource(Audio.class).duck(Bus.MUSIC, BELLS, 0.4f, 0.1f, 1);

        app.add(Stage.UPDATE, new Rules());
        app.add(Stage.UI, new Display());
        app.autoplay(Stroll::play);
        LoggerFactory.getLogger(Soundscape.class)
                .info("W A S D: walk. Q and E: turn. Space: clap. H: HRTF, for headphones. M: music.");
    }

    public static void main(String[] args) {
        Engine.run(new Soundscape(), args);
    }
}
