package dev.basalt.module.internal;

import dev.basalt.app.BasaltException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Checks that modules fit the engine and each other, and orders them, whatever order they were found in. */
final class LoadOrder {
    private final Map<String, Manifest> byId = new TreeMap<>();
    private final List<Manifest> ordered = new ArrayList<>();
    private final List<String> path = new ArrayList<>();

    private LoadOrder() {}

    /** Returns the game first, after only what it requires, and then the rest by dependencies and else by id. */
    static List<Manifest> of(List<Manifest> modules, String engineVersion) {
        LoadOrder order = new LoadOrder();
        Manifest game = theGame(modules);
        for (Manifest module : modules) {
            Manifest twin = order.byId.putIfAbsent(module.id(), module);
            if (twin != null) {
                throw new BasaltException(
                        "Two modules are called " + module.id() + ": " + twin + " and " + module + ". Remove one.");
            }
        }
        List<String> problems = new ArrayList<>();
        for (Manifest module : order.byId.values()) order.check(module, engineVersion, problems);
        if (!problems.isEmpty()) throw new BasaltException(String.join("\n", problems));
        order.visit(game);
        order.byId.values().forEach(order::visit);
        return order.ordered;
    }

    static Manifest theGame(List<Manifest> modules) {
        List<Manifest> games = modules.stream().filter(Manifest::isGame).toList();
        if (games.isEmpty()) {
            throw new BasaltException(
                    "No module is a game" + (modules.isEmpty() ? ", since there are no jars" : ": " + modules)
                            + ". Add the game's jar, whose manifest has a \"game\".");
        }
        if (games.size() > 1) {
            throw new BasaltException(
                    "The module " + games.get(1) + " is a second game, beside " + games.get(0) + ". Remove one.");
        }
        return games.get(0);
    }

    private void check(Manifest module, String engineVersion, List<String> problems) {
        String needs = "The module " + module + " needs ";
        if (!module.engine().holds(engineVersion)) {
            problems.add(needs + "Basalt " + module.engine().text() + ", and this is Basalt " + engineVersion
                    + ". Use a release of it that is made for this one.");
        }
        module.requires().forEach((id, range) -> {
            Manifest found = byId.get(id);
            if (found == null) {
                problems.add(needs + id + " " + range.text() + ", which is missing. The modules are: "
                        + String.join(", ", byId.keySet()));
            } else if (!range.holds(found.version())) {
                problems.add(needs + id + " " + range.text() + ", but there is " + found);
            }
        });
    }

    private void visit(Manifest module) {
        if (ordered.contains(module)) return;
        int seen = path.indexOf(module.id());
        path.add(module.id());
        if (seen >= 0) {
            throw new BasaltException(
                    "Modules depend on each other: " + String.join(" needs ", path.subList(seen, path.size())));
        }
        Stream.concat(module.requires().keySet().stream(), module.after().stream())
                .sorted()
                .map(byId::get)
                .filter(Objects::nonNull)
                .forEach(this::visit);
        path.remove(path.size() - 1);
        ordered.add(module);
    }
}
