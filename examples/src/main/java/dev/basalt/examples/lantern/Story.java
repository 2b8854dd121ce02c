package dev.basalt.examples.lantern;

import dev.basalt.audio.Audio;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;

/** Moves between the title, the levels, the keeper's talk and the ending. */
final class Story {
    private static final int FINALE_TICKS = 180;

    @Each
    void obey(Order order, Phase phase, Progress progress, Commands commands, Audio audio) {
        if (order.kind() != Order.Kind.ANSWER) {
            progress.nextLevel = 1;
            commands.setResource(order.kind() == Order.Kind.NEW_GAME ? Phase.PLAYING : Phase.TITLE);
            return;
        }
        if (phase != Phase.TALKING || order.choice() < 0 || order.choice() >= progress.talk.choices()) return;
        boolean first = order.choice() == 0;
        if (progress.talk == Talk.GIFT) {
            if (first) progress.hearts = ++progress.maxHearts;
            else progress.bright = true;
            audio.play(Assets.Lantern.KINDLE);
        }
        progress.talk = switch (progress.talk) {
            case GREETING -> first ? Talk.STORY : Talk.GIFT;
            case STORY -> Talk.GIFT;
            case GIFT, FAREWELL -> {
                commands.setResource(Phase.PLAYING);
                yield Talk.FAREWELL;
            }
        };
    }

    @Run
    void advance(World world) {
        Progress progress = world.resource(Progress.class);
        if (world.resource(Phase.class) == Phase.PLAYING) {
            progress.ticks++;
            if (progress.finale > 0 && ++progress.finale == FINALE_TICKS) world.setResource(Phase.ENDED);
        }
        if (progress.nextLevel == 1) Levels.restart(world);
        else if (progress.nextLevel > 1) {
            Levels.begin(world, progress.nextLevel);
        }
    }
}
