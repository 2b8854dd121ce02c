package dev.basalt.examples.vehicle;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.examples.outdoors.ChaseCamera;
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
import dev.basalt.input.TickInput;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.physics.Body;
import dev.basalt.physics.BodyMut;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Shape;
import dev.basalt.physics.Vehicle;
import dev.basalt.physics.VehicleMut;
import dev.basalt.physics.Wheel;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.util.List;
import org.joml.Vector3f;

/**
 * Drive with W A S D or the arrows, pull the handbrake with Space, and get back on the road with R. Turn the camera
 * with Q and E or the right mouse button. F1 shows the colliders.
 */
public final class Rally implements Game {
    static final Axis STEER =
            Axis.of("steer", Binding.pair(Key.A, Key.D), Binding.pair(Key.LEFT, Key.RIGHT), GamepadAxis.LEFT_X);
    static final Axis PEDAL = Axis.of(
            "pedal",
            Binding.pair(Key.S, Key.W),
            Binding.pair(Key.DOWN, Key.UP),
            GamepadAxis.RIGHT_TRIGGER,
            GamepadAxis.LEFT_TRIGGER.times(-1));
    static final Button HANDBRAKE = Button.of("handbrake", Key.SPACE, GamepadButton.SOUTH);
    static final Button RESET = Button.of("reset", Key.R, GamepadButton.NORTH);

    private static final int PAINT = 0xe23a2e, TRIM = 0x20242b, WHITE = 0xf6f3ea;

    static final class Drive {
        @Each
        void drive(VehicleMut car, TransformMut place, BodyMut body, Input input, Time time) {
            Actions pad = input.of(0);
            float pedal = pad.axis(PEDAL);
            // A pedal against the way that the car rolls brakes it first.
            boolean braking = pedal * car.speed() < -0.5f;
            car.throttle(braking ? 0 : pedal);
            car.brake(braking ? Math.abs(pedal) : pedal == 0 && Math.abs(car.speed()) < 1 ? 1 : 0);
            car.handbrake(pad.held(HANDBRAKE) ? 1 : 0);
            float lock = 1 / (1 + car.speed() * car.speed() / 200);
            car.steering(Maths.moveTowards(car.steering(), pad.axis(STEER) * lock, 3 * time.dt()));
            if (!pad.pressed(RESET) && place.positionY() > -30) return;
            Transform road = Land.onRoad(Maths.atan2(place.positionZ(), place.positionX()), 0, 1.2f);
            place.teleport(
                    road.position().x(), road.position().y(), road.position().z());
            place.rotation(road.rotation());
            body.velocity(0, 0, 0);
            body.angularVelocity(0, 0, 0);
        }
    }

    @Override
    public GameInfo info() {
        return new GameInfo("Basalt", "Vehicle", "1");
    }

    @Override
    public void setup(App app) {
        app.world().resource(Bindings.class).declare(Rally.class);
        Props props = new Props(app.world());
        Land.build(app, props);
        Transform start = Land.onRoad(Land.GATE - 0.24f, 0, 0.7f);
        ChaseCamera.spawn(app, car(app.world(), props, start), Rotations.yaw(start.rotation()) + 0.7f, -0.2f, 8, 2.5f);
        app.add(Stage.UPDATE, new Drive());
        app.autoplay(Rally::followRoad);
    }

    private static long car(World world, Props props, Transform start) {
        AssetManager assets = world.resource(AssetManager.class);
        MeshData shell = props.tapered(1.8f, 0.5f, 4.1f, 1.7f, 3.85f, 0.06f),
                cabin = props.tapered(1.62f, 0.48f, 2.3f, 1.32f, 1.3f, 0.12f);
        Shape shape = Shape.compound(Shape.hull(shell), Shape.hull(cabin).at(0, 0.49f, 0.3f));
        long car = world.spawn(
                start,
                new Name("car"),
                Collider.of(shape).friction(0.2f).layers(ChaseCamera.PROPS),
                Body.dynamic().mass(1200).damping(0.02f, 0.4f),
                new Vehicle().engine(3000, 38));
        Asset<Material> gloss = assets.add(
                "vehicle/gloss", Material.builder().metallic(0).roughness(0.3f).build());
        props.part(car, Props.painted(assets.add("vehicle/shell", shell), PAINT).material(gloss), new Transform());
        props.part(
                car,
                Props.painted(assets.add("vehicle/cabin", cabin), 0x18283a).material(gloss),
                Transform.at(0, 0.49f, 0.3f));
        trim(props, car, PAINT, Transform.at(0, 0.75f, 0.42f).scaled(1.36f, 0.06f, 1.36f));
        trim(props, car, WHITE, Transform.at(0, 0.755f, 0.42f).scaled(0.4f, 0.06f, 1.37f));
        trim(props, car, WHITE, Transform.at(0, 0.245f, 0.06f).scaled(0.4f, 0.02f, 3.86f));
        trim(props, car, TRIM, Transform.at(0, -0.21f, 0).scaled(1.84f, 0.14f, 4.2f));
        trim(props, car, TRIM, Transform.at(0, 0.58f, 1.85f).scaled(1.75f, 0.05f, 0.36f));
        for (int side = -1; side <= 1; side += 2) {
            trim(props, car, TRIM, Transform.at(0.55f * side, 0.41f, 1.82f).scaled(0.06f, 0.32f, 0.18f));
            props.part(
                    car,
                    Props.painted(Meshes.CUBE, 0xfff4c8).material(Materials.UNLIT),
                    Transform.at(0.6f * side, 0.08f, -1.92f).scaled(0.38f, 0.13f, 0.12f));
            props.part(
                    car,
                    Props.painted(Meshes.CUBE, 0xffa030).material(Materials.UNLIT),
                    Transform.at(0.6f * side, 0.09f, 1.98f).scaled(0.4f, 0.11f, 0.1f));
            Wheel front =
                    Wheel.at(0.88f * side, 0.02f, -1.3f, 0.38f).maxSteer(0.6f).brakes(1500, 0);
            Wheel rear = Wheel.at(0.88f * side, 0.02f, 1.3f, 0.38f)
                    .tire(2.4f, 0.08f, 0.85f)
                    .brakes(700, 3000);
            for (Wheel each : List.of(front, rear)) {
                long wheel = world.spawn(
                        new Parent(car),
                        Transform.at(each.mount()),
                        each.suspension(0.32f, 1.6f, 0.55f).driven(true));
                Transform axle = new Transform().rotated(0, 0, 1, Maths.HALF_PI);
                props.part(wheel, Props.painted(Meshes.CYLINDER, 0x1a1b1e), axle.scaled(0.76f, 0.3f, 0.76f));
                props.part(wheel, Props.painted(Meshes.CYLINDER, 0xd8dce2), axle.scaled(0.46f, 0.31f, 0.46f));
                trim(props, wheel, TRIM, new Transform().scaled(0.32f, 0.4f, 0.08f));
                trim(props, wheel, TRIM, new Transform().scaled(0.32f, 0.08f, 0.4f));
            }
        }
        return car;
    }

    private static void trim(Props props, long parent, int rgb, Transform place) {
        props.part(parent, Props.painted(Meshes.CUBE, rgb), place);
    }

    /** The scripted player aims at the road ahead, and slows for bends. */
    private static void followRoad(World world, TickInput input) {
        long car = world.named("car");
        Transform at = world.get(car, Transform.class);
        Vector3f ahead = new Vector3f(
                        Land.onRoad(Maths.atan2(at.position().z(), at.position().x()) + 0.16f, 0, 0)
                                .position())
                .sub(at.position());
        at.rotation().transformInverse(ahead);
        float bend = Maths.atan2(ahead.x, -ahead.z), wanted = Math.max(9, 20 - 30 * Math.abs(bend));
        input.of(0)
                .axis(STEER, Maths.clamp(2.2f * bend, -1, 1))
                .axis(PEDAL, Maths.clamp((wanted - world.get(car, Vehicle.class).speed()) / 3, -1, 1));
    }

    public static void main(String[] args) {
        Engine.run(new Rally(), args);
    }
}
