package dev.basalt.cli;

import dev.basalt.app.Game;
import dev.basalt.examples.arena.Arena;
import dev.basalt.examples.character.Playground;
import dev.basalt.examples.city.City;
import dev.basalt.examples.duel.Duel;
import dev.basalt.examples.hello.Hello;
import dev.basalt.examples.lantern.Lantern;
import dev.basalt.examples.lights.Lights;
import dev.basalt.examples.playground.Pyramid;
import dev.basalt.examples.playground.Ragdolls;
import dev.basalt.examples.sandbox.Sandbox;
import dev.basalt.examples.soundscape.Soundscape;
import dev.basalt.examples.swarm.Swarm;
import dev.basalt.examples.terrain.Flight;
import dev.basalt.examples.vehicle.Rally;
import dev.basalt.examples.weather.Weather;
import dev.basalt.examples.widgets.Gallery;
import dev.basalt.examples.windmills.Windmills;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The examples that {@code run} and {@code list} know. */
final class Catalogue {
    /** What {@code run} starts when no example is named. */
    static final String DEFAULT = "sandbox";

    static final List<Example> EXAMPLES = List.of(
            new Example(
                    "sandbox",
                    "A gallery of materials on a terrace, with fire, water and crates to knock over.",
                    Sandbox::new),
            new Example("arena", "An action game: hold a ruined temple against waves of automata.", Arena::new),
            new Example("lights", "1,000 moving lights among columns of basalt.", Lights::new),
            new Example("hello", "The README's game: roll a ball over spinning cubes.", Hello::new),
            new Example("swarm", "100,000 moving entities, some spawned and despawned in every tick.", Swarm::new),
            new Example("city", "1,000,000 meshes, with occlusion culling and levels of detail.", City::new),
            new Example("lantern", "A small pixel-art platformer, with menus in three languages.", Lantern::new),
            new Example("widgets", "Every widget, in two themes and three languages.", Gallery::new),
            new Example("windmills", "A model file with named nodes and material variants.", Windmills::new),
            new Example("pyramid", "1,240 stacked boxes: grab them, and throw balls at them.", Pyramid::new),
            new Example("ragdolls", "100 jointed figures in piles, to drag about and bowl over.", Ragdolls::new),
            new Example(
                    "weather", "A lake in rain and snow: water, particles, decals and a post effect.", Weather::new),
            new Example("terrain", "Fly over an endless, eroded landscape.", Flight::new),
            new Example("duel", "Shove a friend off a sinking island, over the network with rollback.", Duel::new),
            new Example("character", "Walk, jump, ride platforms and push crates.", Playground::new),
            new Example("soundscape", "Walk through a garden of 1,000 placed sounds, with music.", Soundscape::new),
            new Example("vehicle", "Drive a car round a road through hills.", Rally::new));

    record Example(String name, String description, Supplier<Game> game) {}

    private Catalogue() {}

    static Optional<Example> find(String name) {
        return EXAMPLES.stream().filter(example -> example.name().equals(name)).findFirst();
    }
}
