package dev.basalt.net.internal.rollback;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.Time;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Stage;
import dev.basalt.input.Actions;
import dev.basalt.input.Axis;
import dev.basalt.input.Button;
import dev.basalt.input.Input;
import dev.basalt.input.TickCommand;
import dev.basalt.input.TickInput;
import dev.basalt.math.Ray;
import dev.basalt.net.PlayerJoined;
import dev.basalt.net.PlayerLeft;
import dev.basalt.net.Rollback;
import dev.basalt.physics.Body;
import dev.basalt.physics.BodyMut;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A small game with physics, pointers and commands, whose players' input is a known function of seat and time. */
final class Pucks implements Game {
    static final Axis PUSH = Axis.of("push");
    static final Button HOP = Button.of("hop");

    @Component("pucks.puck")
    record Puck(int seat) {}

    @TickCommand
    @Event("pucks.shout")
    record Shout(int seat, String words) {}

    /** No client may send it. */
    @TickCommand
    @Event("pucks.decree")
    record Decree(int seat) {}

    @Resource("pucks.log")
    static final class Log {
        final List<String> lines = new ArrayList<>();
    }

    private final int players;

    Pucks(int players) {
        this.players = players;
    }

    static void script(int seat, int step, TickInput.Player pad) {
        SplittableRandom random = new SplittableRandom(1000L * seat + step / (1 + seat % 3));
        pad.axis(PUSH, (float) random.nextDouble(-1, 1)).hold(HOP, random.nextInt(9) == 0);
        if (step / 20 % 3 == 1) pad.pointer(new Ray().set(step, 5, seat, 0, -1, 0));
        if (step % 50 == 10 + seat) pad.command(new Shout(63, "a".repeat(step % 100 < 50 ? 3 : 3000)));
    }

    @Each
    void join(PlayerJoined joined, Commands commands, Log log, Time time) {
        log.lines.add(joined.seat() + " joined at " + time.tick());
        commands.spawn(
                Transform.at(joined.seat() * 1.1f, 1, 0),
                Body.dynamic(),
                Collider.box(1, 1, 1),
                new Puck(joined.seat()));
    }

    @Each
    void leave(PlayerLeft left, Log log, Time time) {
        log.lines.add(left.seat() + " left at " + time.tick());
    }

    @Each
    void hear(Shout shout, Log log) {
        log.lines.add(shout.seat() + " shouted " + shout.words().length());
    }

    @Each
    void obey(Decree decree, Log log) {
        log.lines.add(decree.seat() + " decreed");
    }

    @Each
    void steer(PuckView puck, BodyMut body, Input input) {
        Actions pad = input.of(puck.seat());
        body.impulse(400 * pad.axis(PUSH), pad.pressed(HOP) ? 1500 : 0, 0);
    }

    @Override
    public void setup(App app) {
        Rollback.enable(app).players(players).accept(Shout.class);
        app.world().setResource(new Log());
        app.world().spawn(Collider.plane());
        app.add(Stage.UPDATE, this);
    }
}
