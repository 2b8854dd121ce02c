package dev.basalt.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.Time;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimerTest extends TimingFixture {
    @Component("test.gun")
    record Gun(Timer reload, Ramp heat) {}

    static final class Guns {
        @Each
        void cool(GunMut gun, Time time) {
            gun.set(new Gun(gun.get().reload().advanced(time), gun.get().heat().advanced(time)));
        }
    }

    /** The ticks, counted from 1, in which the timer fires. */
    private List<Integer> firings(Timer timer, int ticks) {
        long entity = world.spawn(timer);
        List<Integer> fired = new ArrayList<>();
        for (int tick = 1; tick <= ticks; tick++) {
            app.tick();
            fired.addAll(Collections.nCopies(world.get(entity, Timer.class).firings(), tick));
        }
        return fired;
    }

    @Test
    void aOneShotFiresOnceInTheTickThatCompletesItsTime() {
        assertThat(firings(Timer.once(0.1f), 30)).containsExactly(6);
        assertThat(firings(Timer.once(0.11f), 30)).containsExactly(7);
        assertThat(firings(Timer.once(0), 3)).containsExactly(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 25, 100, 330})
    void theNthFiringIsAtNPeriodsHoweverLongItRuns(int milliseconds) {
        List<Integer> fired = firings(Timer.every(milliseconds / 1000f), 6000);
        assertThat(fired).hasSize(100_000 / milliseconds);
        for (int n = 1; n <= fired.size(); n++) {
            assertThat(fired.get(n - 1)).isEqualTo((n * milliseconds * 60 + 999) / 1000);
        }
    }

    @Test
    void standsStillWhileDisabledAndCanBeRestarted() {
        long entity = world.spawn(Timer.once(1));
        ticks(15);
        world.setEnabled(entity, false);
        ticks(100);
        world.setEnabled(entity, true);
        assertThat(world.query(TimerView.class).get(entity).progress()).isEqualTo(0.25f);
        assertThat(world.query(TimerView.class).get(entity).remaining()).isEqualTo(0.75f);
        ticks(50);
        world.query(TimerMut.class).get(entity).restart();
        ticks(60);
        assertThat(world.query(TimerView.class).get(entity).fired()).isTrue();
    }

    @Test
    void theGameSeesALifetimeEndBeforeTheEntityGoes() {
        long entity = world.spawn(Timer.despawnAfter(0.5f));
        List<Long> seen = new ArrayList<>();
        app.add(Stage.UPDATE, "watch", now -> {
            if (now.get(entity, Timer.class).fired()) seen.add(now.tick());
        });
        ticks(30);
        assertThat(seen).containsExactly(29L);
        assertThat(world.isAlive(entity)).isFalse();
    }

    @Test
    void timersAndRampsWorkAsFields() {
        app.add(Stage.UPDATE, new Guns());
        long gun = world.spawn(new Gun(Timer.once(0.5f), Ramp.of(10).rate(-4)));
        ticks(30);
        assertThat(world.get(gun, Gun.class).reload().fired()).isTrue();
        assertThat(world.get(gun, Gun.class).heat().value()).isCloseTo(8, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 60, 144})
    void aRampFollowsItsParabolaAtAnyTickRate(int rate) {
        world.setResource(new Time(world, rate));
        long entity = world.spawn(Ramp.of(1).rate(5).acceleration(-2));
        ticks(3 * rate);
        assertThat(world.get(entity, Ramp.class).value()).isCloseTo(1 + 5 * 3 - 3 * 3, within(1e-9));
        assertThat(world.get(entity, Ramp.class).rate()).isCloseTo(5 - 2 * 3, within(1e-9));
    }

    @Test
    void aRampRestsAtItsLimitWithoutWindingUp() {
        long entity = world.spawn(Ramp.of(0).acceleration(2).between(0, 4));
        ticks(600);
        assertThat(world.get(entity, Ramp.class).value()).isEqualTo(4);
        assertThat(world.get(entity, Ramp.class).rate()).isCloseTo(4, within(0.05));
    }

    @Test
    void refusesWhatCouldNeverWork() {
        assertThatThrownBy(() -> Timer.once(Float.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> Timer.every(0)).hasMessageContaining("more than 0");
        assertThatThrownBy(() -> Ramp.of(0).between(1, 0)).hasMessageContaining("min <= max");
        assertThatThrownBy(() -> world.spawn(Timer.once(1), new Local())).hasMessageContaining("local entity");
    }
}
