package dev.basalt.terrain.internal;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Stage;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import dev.basalt.terrain.CellSource;
import dev.basalt.terrain.Cells;
import java.util.HashMap;
import java.util.Map;

/** Gives every app {@link Cells}. It costs nothing until a grid is added. */
public final class CellsPlugin implements Plugin, Reloadable {
    private final Map<Integer, String> names = new HashMap<>();
    private final Workers workers = new Workers();

    @Override
    public void start(App app) {
        app.world().setResource(new Cells() {
            @Override
            public <T> void stream(String name, float size, float range, CellSource<T> source) {
                if (!(size > 0 && Float.isFinite(size) && range >= 0 && range <= 64 * size)) {
                    throw new IllegalArgumentException(
                            "The grid \"" + name + "\" needs a size above 0 and a range of up to"
                                    + " 64 cells, but has " + size + " and " + range);
                }
                String rival = names.putIfAbsent(name.hashCode(), name);
                if (rival != null) {
                    throw new IllegalArgumentException(
                            "The grid \"" + name + "\" clashes with \"" + rival + "\". Rename one.");
                }
                Grid<T> grid = new Grid<>(app.world(), workers, name.hashCode(), size, range, source);
                app.add(Stage.INPUT, "Cells." + name, world -> grid.update());
            }
        });
    }

    @Override
    public void forget(Reload reload) {
        names.clear();
    }

    @Override
    public void stop(App app) {
        workers.close();
    }
}
