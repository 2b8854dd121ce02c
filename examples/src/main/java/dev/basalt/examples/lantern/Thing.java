package dev.basalt.examples.lantern;

import dev.basalt.ecs.Component;

/**
 * Something that the hero can touch.
 *
 * @param reach how far an enemy strays from its home, in metres
 * @param heading 1 for right, or -1
 */
@Component("lantern.thing")
record Thing(Kind kind, float homeX, float homeY, float reach, int heading) {
    enum Kind {
        BEETLE,
        MOTH,
        THORNS,
        EMBER,
        KEEPER,
        BRAZIER,
        DOOR,
        BEACON,
        /** A brazier or the beacon that has been lit. */
        FIRE;

        boolean isEnemy() {
            return this == BEETLE || this == MOTH;
        }
    }
}
