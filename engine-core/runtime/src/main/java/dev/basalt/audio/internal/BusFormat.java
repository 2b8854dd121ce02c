package dev.basalt.audio.internal;

import dev.basalt.audio.Bus;
import dev.basalt.save.internal.shared.HandleFormat;

/** Stores a bus as its path. */
public final class BusFormat implements HandleFormat<Bus, String> {
    @Override
    public String name() {
        return "basalt.bus";
    }

    @Override
    public Class<Bus> handleType() {
        return Bus.class;
    }

    @Override
    public Class<String> descriptionType() {
        return String.class;
    }

    @Override
    public String describe(Bus bus) {
        return bus.path();
    }

    @Override
    public Bus create(String path) {
        return Bus.of(path);
    }
}
