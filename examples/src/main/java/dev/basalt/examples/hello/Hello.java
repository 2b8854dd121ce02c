package dev.basalt.examples.hello;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.Time;
import dev.basalt.asset.Color;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.With;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.input.Axis;
import dev.basalt.input.Binding;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.Input;
import dev.basalt.input.Key;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.TransformView;

/** Roll the ball over the spinning cubes with W, A, S and D. */
public final class Hello implements Game {
    static final Axis MOVE_X = Axis.of("move.x", Binding.pair(Key.A, Key.D), GamepadAxis.LEFT_X);
    static final Axis MOVE_Y = Axis.of("move.y", Binding.pair(Key.S, Key.W), GamepadAxis.LEFT_Y);

    @Component("hello.player")
    record Player(float speed) {}

    @Component("hello.prize")
    record Prize(float spin) {}

    @Each
    void steer(PlayerView player, TransformMut transform, Input input, Time time) {
        float step = player.speed() * time.dt();
        transform.translate(input.of(0).axis(MOVE_X) * step, 0, -input.of(0).axis(MOVE_Y) * step);
    }

    @Each
    void collect(
            PrizeView prize, TransformMut at, @With(Player.class) Query<TransformView> players, Commands commands) {
        at.rotate(0, 1, 0, prize.spin());
        for (TransformView player : players) {
            if (player.position().distance(at.position()) < 0.9f) commands.despawn(prize.entity());
        }
    }

    @Override
    public void setup(App app) {
        app.add(Stage.UPDATE, this);
        World world = app.world();
        world.spawn(
                Transform.at(0, -0.2f, 0).scaled(11, 0.4f, 11),
                Mesh.of(Meshes.CYLINDER).tint(Color.srgb(0x55606e)));
        world.spawn(Transform.at(0, 0.5f, 0), Mesh.of(Meshes.SPHERE), new Player(5));
        for (int i = 0; i < 12; i++) {
            Transform place = Transform.at(4 * Maths.cos(i * Maths.TAU / 12), 0.6f, 4 * Maths.sin(i * Maths.TAU / 12));
            world.spawn(place.scaled(0.6f), Mesh.of(Meshes.CUBE).tint(Color.hsv(i / 12f, 0.8f, 1)), new Prize(0.03f));
        }
    }

    public static void main(String[] args) {
        Engine.run(new Hello(), args);
    }
}
