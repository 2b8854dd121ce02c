package dev.basalt.examples.terrain;

import dev.basalt.app.Time;
import dev.basalt.asset.Color;
import dev.basalt.asset.MeshData;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.input.Actions;
import dev.basalt.input.Axis;
import dev.basalt.input.Binding;
import dev.basalt.input.Button;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Input;
import dev.basalt.input.Key;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.procedural.MeshBuilder;
import dev.basalt.terrain.Terrain;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Flies the glider, and keeps the camera and the sea with it. Left alone, it follows the lie of the land. */
final class Piloting {
    static final float CRUISING_HEIGHT = 130;

    private static final Axis TURN = Axis.of("turn", Binding.pair(Key.A, Key.D), GamepadAxis.LEFT_X);
    private static final Axis DIVE = Axis.of("dive", Binding.pair(Key.S, Key.W), GamepadAxis.LEFT_Y);
    private static final Button HURRY = Button.of("hurry", Key.LEFT_SHIFT, GamepadButton.SOUTH);
    private static final float SPEED = 70;

    @Component("terrain.chaser")
    record Chaser() {}

    @Component("terrain.sea")
    record Sea() {}

    @Each
    void fly(
            GliderMut glider,
            TransformMut transform,
            Terrain terrain,
            Input input,
            Time time,
            @Scratch Quaternionf rotation,
            @Scratch Vector3f ahead) {
        Actions pilot = input.of(0);
        transform.getForward(ahead);
        float floor = 0;
        for (int metres = 0; metres <= 400; metres += 100) {
            float x = transform.positionX() + ahead.x * metres, z = transform.positionZ() + ahead.z * metres;
            floor = Math.max(floor, terrain.heightAt(x, z));
        }
        float climb = Maths.clamp((floor + CRUISING_HEIGHT - transform.positionY()) / 250, -0.15f, 0.6f);
        float wander = 0.15f * Maths.sin((float) (time.seconds() / 5));
        glider.pitch(Maths.lerp(glider.pitch(), climb - 0.5f * pilot.axis(DIVE), time.dt()));
        glider.bank(Maths.lerp(glider.bank(), wander - 0.8f * pilot.axis(TURN), 2 * time.dt()));
        glider.yaw(Maths.wrapAngle(glider.yaw() + 0.6f * glider.bank() * time.dt()));
        transform.rotation(Rotations.yawPitchRoll(glider.yaw(), glider.pitch(), glider.bank(), rotation));
        ahead.mul(SPEED * (pilot.held(HURRY) ? 4 : 1) * time.dt());
        transform.translate(ahead.x, ahead.y, ahead.z);
        float ground = Math.max(0, terrain.heightAt(transform.positionX(), transform.positionZ()));
        transform.positionY(Maths.clamp(transform.positionY(), ground + 5, 1000));
    }

    @Run
    void follow(
            Query<GliderView> gliders,
            Query<TransformMut> transforms,
            Query<ChaserView> chasers,
            Query<SeaView> seas,
            Terrain terrain,
            @Scratch Vector3f at) {
        GliderView glider = gliders.get(gliders.first());
        transforms.get(glider.entity()).getPosition(at);
        transforms.get(seas.first()).position(at.x, 0, at.z);
        float x = at.x + 24 * Maths.sin(glider.yaw() + 0.15f), z = at.z + 24 * Maths.cos(glider.yaw() + 0.15f);
        TransformMut camera = transforms.get(chasers.first());
        camera.position(x, Math.max(at.y + 8, terrain.heightAt(x, z) + 3), z);
        camera.lookAt(at.x, at.y + 3, at.z);
    }

    static MeshData glider() {
        MeshBuilder mesh = new MeshBuilder()
                .place(new Transform().rotated(1, 0, 0, -Maths.HALF_PI))
                .lathe(10, 0, -4.6f, 0.12f, -4.4f, 0.2f, -1.5f, 0.45f, 0.4f, 0.42f, 1.6f, 0.2f, 2.5f, 0, 2.7f);
        for (int side = -1; side <= 1; side += 2) {
            Transform wing =
                    Transform.at(0, 0.3f, 0).rotated(0, 0, 1, side * 0.06f).scaled(side, 1, 1);
            mesh.place(wing).color(Color.WHITE).prism(-0.05f, 0.05f, 0, 0.6f, 6, 0.35f, 6, -0.35f, 0, -0.6f);
            mesh.color(Color.srgb(0xe8481c)).prism(-0.05f, 0.05f, 6, 0.35f, 7.5f, 0.35f, 7.5f, 0, 6, -0.35f);
            mesh.place(Transform.at(0, 1.3f, 4.3f).scaled(side, 1, 1));
            mesh.prism(-0.03f, 0.03f, 0, 0.3f, 1.4f, 0.3f, 1.4f, 0, 0, -0.3f);
        }
        mesh.place(Transform.at(0, 0.65f, 4.2f)).color(Color.WHITE).box(0.07f, 1.3f, 0.7f);
        mesh.place(Transform.at(0, 0.3f, -1.2f).scaled(0.6f, 0.6f, 1.7f)).color(Color.srgb(0x16283c));
        return mesh.lathe(10, 0, -0.5f, 0.4f, -0.3f, 0.5f, 0, 0.4f, 0.3f, 0, 0.5f)
                .build();
    }
}
