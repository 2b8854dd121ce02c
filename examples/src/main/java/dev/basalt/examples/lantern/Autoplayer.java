package dev.basalt.examples.lantern;

import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.input.Input;
import dev.basalt.input.InputSource;
import dev.basalt.input.TickInput;
import dev.basalt.math.Ray;
import dev.basalt.physics.CharacterControllerView;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.transform.TransformView;

/** Finishes the game by looking at it: runs right, jumps what is in the way, strikes enemies and hears the keeper out. */
final class Autoplayer implements InputSource {
    private static final int THINKING_TICKS = 45;

    private final Ray ray = new Ray();
    private final Hit hit = new Hit();

    @Override
    public void fill(World world, TickInput input) {
        TickInput.Player pad = input.of(0);
        Phase phase = world.resource(Phase.class);
        if (phase != Phase.PLAYING) {
            if (phase != Phase.ENDED && world.tick() % THINKING_TICKS == THINKING_TICKS - 1) {
                pad.command(new Order(phase == Phase.TITLE ? Order.Kind.NEW_GAME : Order.Kind.ANSWER, 0));
            }
            return;
        }
        long hero = world.query(HeroView.class).first();
        Query<TransformView> places = world.query(TransformView.class);
        float x = places.get(hero).positionX();
        float y = places.get(hero).positionY();
        boolean enemy = false;
        boolean thorns = false;
        for (ThingView thing : world.query(ThingView.class)) {
            float ahead = places.get(thing.entity()).positionX() - x;
            if (ahead < 0 || Math.abs(places.get(thing.entity()).positionY() - y) > 2) continue;
            enemy |= thing.kind().isEnemy() && ahead < 2.4f;
            thorns |= thing.kind() == Thing.Kind.THORNS && ahead < 1.5f;
        }
        Physics physics = world.resource(Physics.class);
        CharacterControllerView body =
                world.query(CharacterControllerView.class).get(hero);
        boolean wall = physics.raycast(ray.set(x + 0.3f, y + 0.5f, 0, 1, 0, 0), 1, hit);
        boolean brink = !hasFloor(physics, x + 0.3f, y);
        boolean overshoots = !body.grounded()
                && body.verticalSpeed() < 0
                && hasFloor(physics, x - 0.3f, y)
                && !hasFloor(physics, x + 1.2f, y);
        boolean beat = world.tick() % 2 == 0;
        Progress progress = world.resource(Progress.class);
        pad.hold(Controls.RIGHT, !overshoots)
                .hold(
                        Controls.JUMP,
                        body.grounded()
                                ? (wall || brink || thorns)
                                        && !world.resource(Input.class).of(0).held(Controls.JUMP)
                                : body.verticalSpeed() > 0)
                .hold(Controls.SWING, enemy && beat)
                .hold(Controls.TALK, progress.canTalk && progress.talk != Talk.FAREWELL && beat);
    }

    private boolean hasFloor(Physics physics, float x, float y) {
        return physics.raycast(ray.set(x, y + 0.2f, 0, 0, -1, 0), 6, hit);
    }
}
