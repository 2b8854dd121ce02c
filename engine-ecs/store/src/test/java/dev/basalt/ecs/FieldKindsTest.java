package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.ecs.spi.Field;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.Schema;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class FieldKindsTest extends WorldFixture {
    enum Team {
        RED,
        BLUE
    }

    record Icon(String path, long id) implements Handle {}

    record Span(float from, int count) {}

    @Component(value = "test.everything", version = 3)
    record Everything(
            boolean flag,
            byte small,
            short medium,
            char letter,
            int whole,
            long large,
            float real,
            double precise,
            Team team,
            @Nullable Icon icon,
            Vector2fc flat,
            Vector3f point,
            Vector4fc wide,
            Quaternionfc turn,
            Span span,
            @EntityRef long other) {}

    @Component("test.slider")
    record Slider(
            int id,
            @Interpolated float value,
            float limit,
            @Interpolated Quaternionfc turn) {
        Slider() {
            this(1, 2, 3, new Quaternionf());
        }

        @Mixin
        interface Reading {
            float value();

            float limit();

            default float fraction() {
                return value() / limit();
            }
        }

        @Mixin
        interface Sliding {
            float value();

            void value(float value);

            default void slide(float by) {
                value(value() + by);
            }
        }
    }

    private static Everything sample() {
        return new Everything(
                true,
                (byte) -3,
                (short) -300,
                '\uffee',
                -7,
                Long.MIN_VALUE,
                1.5f,
                Math.PI,
                Team.BLUE,
                new Icon("a.png", 99),
                new Vector2f(1, 2),
                new Vector3f(3, 4, 5),
                new Vector4f(6, 7, 8, 9),
                new Quaternionf(0, 1, 0, 0),
                new Span(0.5f, 4),
                42);
    }

    @Test
    void everyKindOfFieldSurvivesMovesAndARestoreIntoAnotherWorld() {
        world.spawn(EverythingSchema.INSTANCE.defaults());
        long entity = world.spawn(sample());
        world.setEnabled(entity, false);
        try (World other = new World()) {
            other.restore(world.snapshot());
            assertThat(other.get(entity, Everything.class)).isEqualTo(sample());
        }
    }

    @Test
    void viewsReadAndWriteEachField() {
        EverythingMut mut = world.query(EverythingMut.class).get(world.spawn(EverythingSchema.INSTANCE.defaults()));
        assertThat(mut.turn()).isEqualTo(new Quaternionf());
        assertThat(mut.team()).isEqualTo(Team.RED);
        assertThat(mut.icon()).isNull();
        mut.set(sample());
        mut.point(9, 8, 7);
        mut.spanCount(5);
        mut.team(null);
        assertThat(mut.getPoint(new Vector3f())).isEqualTo(new Vector3f(9, 8, 7));
        assertThat(mut.span()).isEqualTo(new Span(0.5f, 5));
        assertThat(mut.letter()).isEqualTo('\uffee');
        assertThat(mut.team()).isNull();
    }

    @Test
    void theSchemaDescribesTheColumnsAndIsInTheIndex() {
        assertThat(EverythingSchema.INSTANCE.version()).isEqualTo(3);
        assertThat(EverythingSchema.INSTANCE.fields())
                .contains(
                        new Field("point.y", float.class, Field.Role.PLAIN),
                        new Field("span.count", int.class, Field.Role.PLAIN),
                        new Field("other", long.class, Field.Role.ENTITY));
        assertThat(SliderSchema.INSTANCE.defaults().limit()).isEqualTo(3);
        assertThat(Schema.all(getClass().getClassLoader()))
                .extracting(Schema::name)
                .isSorted()
                .contains("basalt.name", "test.everything", "test.hit");
    }

    @Test
    void twoHandlesWithOneIdAreRefused() {
        EverythingMut mut = world.query(EverythingMut.class).get(world.spawn(sample()));
        assertThatThrownBy(() -> mut.icon(new Icon("b.png", 99))).hasMessageContainingAll("a.png", "b.png");
    }

    @Test
    void interpolatedFieldsKeepThePreviousTickUntilTheyRestOrSnap() {
        long entity = world.spawn(new Slider());
        Query<SliderMut> sliders = world.query(SliderMut.class);
        schedule.add(Stage.UPDATE, "slide", world -> {
            if (world.tick() != 2) sliders.get(entity).slide(4);
            if (world.tick() == 1) sliders.get(entity).turn(0, -1, 0, -1e-3f);
            if (world.tick() == 3) sliders.get(entity).snap();
        });
        SliderView view = world.query(SliderView.class).get(entity);
        List<Float> halfWay = new ArrayList<>();
        for (int tick = 0; tick < 5; tick++) {
            schedule.tick();
            halfWay.add(view.interpolatedValue(0.5f));
            if (tick == 1) {
                assertThat(view.getInterpolatedTurn(0.5f, new Quaternionf()).y).isCloseTo(-0.7071f, within(1e-3f));
            }
        }
        assertThat(halfWay).containsExactly(6f, 8f, 10f, 14f, 16f);
        assertThat(view.previousValue()).isEqualTo(14);
        assertThat(view.fraction()).isEqualTo(6);
    }
}
