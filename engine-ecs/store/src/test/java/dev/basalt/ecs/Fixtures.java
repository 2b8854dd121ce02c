package dev.basalt.ecs;

import java.util.ArrayList;
import java.util.List;

/** The components, resources and events that the tests share. */
final class Fixtures {
    private Fixtures() {}

    @Component("test.position")
    record Position(float x, float y) {}

    @Component("test.velocity")
    record Velocity(float x, float y) {}

    @Component("test.health")
    record Health(int points) {}

    @Component("test.frozen")
    record Frozen() {}

    @Component("test.target")
    record Target(@EntityRef long id) {}

    @Component(value = "test.armour", requires = Health.class)
    record Armour(int rating) {}

    @Component(local = true)
    record Cursor(int blinks) {}

    @Component("test.bag")
    static final class Bag {
        final List<String> items = new ArrayList<>();

        Bag() {}

        Bag(String item) {
            items.add(item);
        }
    }

    @Resource("test.score")
    static final class Score {
        int points;
    }

    @Resource(local = true)
    static final class Menu {
        int selected;
    }

    @Resource("test.mode")
    enum Mode {
        MENU,
        PLAYING,
        OVER
    }

    @Event("test.hit")
    record Hit(@EntityRef long victim, int damage) {}

    @Event(local = true)
    record Click(String button) {}
}
