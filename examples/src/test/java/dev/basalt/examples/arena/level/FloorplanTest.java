package dev.basalt.examples.arena.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.ai.NavPath;
import dev.basalt.ai.Navigation;
import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FloorplanTest {
    @Test
    void eachSeedGivesItsOwnTempleAndAlwaysTheSame() {
        List<Floorplan> plans = LongStream.range(0, 8).mapToObj(Floorplan::draw).toList();
        assertThat(plans).doesNotHaveDuplicates();
        assertThat(Floorplan.draw(3)).isEqualTo(plans.get(3));
    }

    /** The navigation mesh knows only the colliders, so it is a second opinion on the plan's own test. */
    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2})
    void everyPostAndTheGongCanBeWalkedTo(long seed) {
        List<Vector3fc> goals = new ArrayList<>(List.of(Level.MIDDLE));
        Game temple = app -> goals.addAll(Level.build(app, seed).posts());
        try (App app = App.start(temple, LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            Navigation navigation = app.world().resource(Navigation.class);
            assertThat(goals).hasSize(101).allMatch(goal -> navigation.findPath(Level.START, goal, new NavPath()));
        }
    }
}
