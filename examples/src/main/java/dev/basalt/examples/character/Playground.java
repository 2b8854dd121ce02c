package dev.basalt.examples.character;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.Time;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.With;
import dev.basalt.ecs.World;
import dev.basalt.examples.outdoors.ChaseCamera;
import dev.basalt.examples.outdoors.ChaseCameraView;
import dev.basalt.examples.outdoors.Props;
import dev.basalt.input.Actions;
import dev.basalt.input.Axis;
import dev.basalt.input.Binding;
import dev.basalt.input.Bindings;
import dev.basalt.input.Button;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Input;
import dev.basalt.input.Key;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.physics.Body;
import dev.basalt.physics.CharacterController;
import dev.basalt.physics.CharacterControllerMut;
import dev.basalt.physics.CharacterControllerView;
import dev.basalt.physics.Collider;
import dev.basalt.physics.TriggerEntered;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Walk with W A S D, run with Shift, jump with Space, and drop through a green platform with C. Turn the camera with Q
 * and E or the right mouse button. F1 shows the colliders.
 */
public final class Playground implements Game {
    static final Axis MOVE_X =
            Axis.of("move.x", Binding.pair(Key.A, Key.D), Binding.pair(Key.LEFT, Key.RIGHT), GamepadAxis.LEFT_X);
    static final Axis MOVE_Y =
            Axis.of("move.y", Binding.pair(Key.S, Key.W), Binding.pair(Key.DOWN, Key.UP), GamepadAxis.LEFT_Y);
    static final Button JUMP = Button.of("jump", Key.SPACE, GamepadButton.SOUTH);
    static final Button RUN = Button.of("run", Key.LEFT_SHIFT, GamepadButton.WEST);
    static final Button DROP = Button.of("drop", Key.C, GamepadButton.EAST);

    static final Transform START = Transform.at(0, 0.91f, 7);

    /** The player. The stride is the phase of its walk, in radians. */
    @Component("character.hero")
    record Hero(@EntityRef long camera, float stride, int coins) {}

    /** A hand or a foot, which swings this far along Z. */
    @Component("character.limb")
    record Limb(float swing) {}

    @Component("character.coin")
    record Coin() {}

    static final class Steer {
        @Each
        void steer(
                HeroMut hero,
                CharacterControllerMut character,
                TransformMut place,
                Query<ChaseCameraView> cameras,
                Input input,
                Time time,
                @Scratch Quaternionf turn,
                @Scratch Vector3f wish) {
            Actions pad = input.of(0);
            wish.set(pad.axis(MOVE_X), 0, -pad.axis(MOVE_Y));
            wish.mul((pad.held(RUN) ? 7.5f : 4.5f) / Math.max(wish.length(), 1));
            Rotations.axisAngle(0, 1, 0, cameras.get(hero.camera()).yaw(), turn).transform(wish);
            float agility = (character.grounded() ? 14 : 5) * time.dt();
            character.walk(
                    Maths.lerp(character.wishX(), wish.x, agility), Maths.lerp(character.wishZ(), wish.z, agility));
            if (pad.pressed(JUMP) && character.grounded()) character.jump(8);
            if (pad.pressed(DROP)) character.dropThrough();
            if (wish.lengthSquared() > 0.01f) {
                float yaw = Maths.lerpAngle(
                        Rotations.yaw(place.getRotation(turn)), Maths.atan2(-wish.x, -wish.z), 14 * time.dt());
                place.rotation(Rotations.axisAngle(0, 1, 0, yaw, turn));
            }
            if (character.grounded()) {
                hero.stride(Maths.wrapAngle(
                        hero.stride() + 2.8f * Maths.length(character.wishX(), character.wishZ()) * time.dt()));
            }
        }

        @Each
        void swing(
                LimbView limb,
                ParentView parent,
                TransformMut place,
                Query<HeroView> heroes,
                Query<CharacterControllerView> characters) {
            CharacterControllerView character = characters.get(parent.id());
            float effort = Math.min(Maths.length(character.wishX(), character.wishZ()) / 4, 1);
            place.positionZ(
                    limb.swing() * effort * Maths.sin(heroes.get(parent.id()).stride()) - 0.05f);
        }

        @Each
        @With(Coin.class)
        void spin(TransformMut place, Time time) {
            place.rotate(0, 1, 0, 3 * time.dt());
        }

        @Each
        void collect(TriggerEntered touch, Query<HeroMut> heroes, Commands commands) {
            if (!heroes.contains(touch.other())) return;
            HeroMut hero = heroes.get(touch.other());
            hero.coins(hero.coins() + 1);
            commands.despawn(touch.trigger());
        }
    }

    @Override
    public GameInfo info() {
        return new GameInfo("Basalt", "Character", "1");
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        world.resource(Bindings.class).declare(Playground.class);
        Props props = new Props(world);
        new Course(app, props).build();

        long hero = world.spawn(
                START,
                new Name("hero"),
                Collider.capsule(0.4f, 1.8f).layers(ChaseCamera.PROPS),
                Body.kinematic().gravityScale(2),
                new CharacterController());
        world.insert(hero, new Hero(ChaseCamera.spawn(app, hero, 0, -0.36f, 8.5f, 0), 0, 0));
        dress(world, props, hero);
        app.add(Stage.UPDATE, new Steer());
        app.autoplay(Tour::play);
    }

    private static void dress(World world, Props props, long hero) {
        props.part(
                hero,
                Props.painted(Meshes.CAPSULE, 0xf2652e),
                Transform.at(0, -0.15f, 0).scaled(0.68f, 0.55f, 0.6f));
        props.part(
                hero,
                Props.painted(Meshes.SPHERE, 0xf6f3ea),
                Transform.at(0, 0.56f, 0).scaled(0.68f));
        props.part(
                hero,
                Props.painted(Meshes.SPHERE, 0x16263c),
                Transform.at(0, 0.58f, -0.14f).scaled(0.55f, 0.38f, 0.48f));
        props.part(
                hero,
                Props.painted(Meshes.CUBE, 0xf6f3ea),
                Transform.at(0, -0.02f, 0.33f).scaled(0.46f, 0.52f, 0.22f));
        for (int side = -1; side <= 1; side += 2) {
            props.part(
                    hero,
                    Props.painted(Meshes.CAPSULE, 0x2b8fd6),
                    Transform.at(0.12f * side, -0.02f, 0.47f).scaled(0.17f, 0.24f, 0.17f));
            world.insert(
                    props.part(
                            hero,
                            Props.painted(Meshes.SPHERE, 0x2a3442),
                            Transform.at(0.18f * side, -0.79f, 0).scaled(0.27f, 0.24f, 0.42f)),
                    new Limb(0.3f * side));
            world.insert(
                    props.part(
                            hero,
                            Props.painted(Meshes.SPHERE, 0xf6f3ea),
                            Transform.at(0.45f * side, -0.18f, 0).scaled(0.22f)),
                    new Limb(-0.28f * side));
        }
    }

    public static void main(String[] args) {
        Engine.run(new Playground(), args);
    }
}
