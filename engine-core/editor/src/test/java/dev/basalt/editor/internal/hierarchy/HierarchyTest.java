package dev.basalt.editor.internal.hierarchy;

import static dev.basalt.input.Key.ENTER;
import static dev.basalt.input.Key.ESCAPE;
import static dev.basalt.input.Key.F2;
import static dev.basalt.input.Key.G;
import static dev.basalt.input.Key.LEFT_CONTROL;
import static dev.basalt.input.Key.LEFT_SHIFT;
import static dev.basalt.input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.editor.internal.Family;
import dev.basalt.editor.internal.Rig;
import dev.basalt.editor.internal.TwoCubes;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.input.MouseButton;
import dev.basalt.scene.Locked;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import imgui.ImGui;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class HierarchyTest {
    private static final float HEADER = 27;
    private static final float ROW = 21;

    /** A point of a row: so far from its left, or if negative from its right. */
    private static Vector2f row(Rig rig, int row, float x) {
        Workspace.Area area = rig.area("Hierarchy");
        return new Vector2f(x < 0 ? area.right() + x : area.left() + x, area.top() + HEADER + (row + 0.5f) * ROW);
    }

    @Test
    void clicksSelectOneSeveralOrARange() {
        try (Rig rig = new Rig(new TwoCubes())) {
            assertThat(rig.click(row(rig, 3, 60)).selected()).containsExactly("eye");
            assertThat(rig.hold(LEFT_SHIFT, true).click(row(rig, 1, 60)).selected())
                    .containsExactly("eye", "lamp", "right");
            rig.hold(LEFT_SHIFT, false)
                    .hold(LEFT_CONTROL, true)
                    .click(row(rig, 2, 60))
                    .hold(LEFT_CONTROL, false);
            assertThat(rig.selected()).containsExactly("eye", "right");
            assertThat(rig.tap(UP).selected()).containsExactly("left");
            assertThat(rig.click(row(rig, 6, 60)).selected()).isEmpty();
        }
    }

    @Test
    void draggingReparentsAndACycleIsRefused() {
        try (Rig rig = new Rig(new TwoCubes())) {
            long left = rig.world.named("left");
            long lamp = rig.world.named("lamp");
            rig.drag(MouseButton.LEFT, row(rig, 2, 60), row(rig, 0, 60));
            assertThat(Family.parentOf(rig.world, lamp)).isEqualTo(left);
            rig.drag(MouseButton.LEFT, row(rig, 0, 60), row(rig, 1, 60));
            assertThat(rig.workspace.notice().isProblem()).isTrue();
            assertThat(rig.world.has(left, Parent.class)).isFalse();

            assertThat(rig.click(row(rig, 0, 8)).click(row(rig, 1, 60)).selected())
                    .containsExactly("right");
            rig.select("lamp").drag(MouseButton.LEFT, row(rig, 1, 60), row(rig, 7, 60));
            assertThat(rig.world.has(lamp, Parent.class)).isFalse();
        }
    }

    @Test
    void aRowRenamesHidesAndLocks() {
        try (Rig rig = new Rig(new TwoCubes())) {
            long right = rig.world.named("right");
            rig.select("right")
                    .tap(F2)
                    .frames(2)
                    .tap(G)
                    .type("ящик ## 100%")
                    .tap(ENTER)
                    .frames(2);
            assertThat(rig.world.named("ящик ## 100%")).isEqualTo(right);
            rig.tap(F2)
                    .frames(2)
                    .type("no")
                    .tap(ESCAPE)
                    .frames(2)
                    .click(row(rig, 1, -8))
                    .click(row(rig, 1, -26));
            assertThat(rig.selected()).containsExactly("ящик ## 100%");
            assertThat(rig.world.components(right)).contains(Disabled.class, Locked.class);
            assertThat(ImGui.getFont().findGlyphNoFallback('я').isValidPtr()).isTrue();
        }
    }

    @Test
    void aHundredThousandEntitiesCostNoMoreTrianglesThanAScreenful() {
        try (Rig few = new Rig(app -> app.world().spawnBatch(100, new Transform()));
                Rig many = new Rig(app -> app.world().spawnBatch(100_000, new Transform()))) {
            int screenful = few.frames(1).desktop.main().overlay().indexCount();
            long last = many.world.spawn(new Name("needle"), new Transform());
            assertThat(many.select("needle").frames(2).desktop.main().overlay().indexCount())
                    .isLessThan(screenful * 3 / 2);
            assertThat(many.click(row(many, 3, 60)).selection.active()).isBetween(last - 40, last - 1);

            many.click(row(many, -1, 80)).type("NEED").frames(2);
            assertThat(many.click(row(many, 0, 60)).selected()).containsExactly("needle");
        }
    }

    @Test
    void theRowsAreThoseOfARecursiveListing() {
        try (App app = App.start(unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            World world = app.world();
            EntityTree tree = new EntityTree(world);
            Random random = new Random(11);
            List<Long> all = new ArrayList<>();
            for (int step = 0; step < 400; step++) {
                all.removeIf(entity -> !world.isAlive(entity));
                long some = all.isEmpty() ? Entities.NONE : all.get(random.nextInt(all.size()));
                int choice = some == Entities.NONE ? 0 : random.nextInt(12);
                if (choice < 2) all.add(world.spawn(new Transform()));
                if (choice >= 2 && choice < 8) all.add(world.spawn(new Parent(some)));
                if (choice == 8) world.despawn(some);
                if (choice == 9) world.setEnabled(some, false);
                tree.read();
                if (choice > 1) tree.expand(some, random.nextInt(5) > 0);

                List<String> expected = new ArrayList<>();
                list(world, tree, all, Entities.NONE, 0, expected);
                assertThat(IntStream.range(0, tree.size())
                                .mapToObj(row -> tree.depth(row) + " " + tree.entity(row))
                                .toList())
                        .isEqualTo(expected);
            }
        }
    }

    private static void list(World world, EntityTree tree, List<Long> all, long parent, int depth, List<String> rows) {
        for (long entity :
                all.stream().sorted(Comparator.comparingInt(Entities::index)).toList()) {
            if (!world.isAlive(entity) || Family.parentOf(world, entity) != parent) continue;
            rows.add(depth + " " + entity);
            if (tree.isExpanded(entity)) list(world, tree, all, entity, depth + 1, rows);
        }
    }
}
