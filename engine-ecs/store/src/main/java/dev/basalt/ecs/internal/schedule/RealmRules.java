package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.Stage;
import dev.basalt.ecs.internal.ComponentInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses a tick system that touches local state, and a frame system that writes simulated state. */
final class RealmRules {
    private RealmRules() {}

    static void enforce(String name, Stage stage, Terms terms) {
        String touched = stage.isTick() ? findLocal(terms) : findSimulatedWrite(terms);
        if (touched == null) return;
        throw new IllegalArgumentException(
                stage.isTick()
                        ? name + " uses " + touched + ", which is local state, so it cannot run in the tick stage "
                                + stage
                                + ". Add it to a frame stage, such as FRAME_UPDATE; a tick has Input for the player, and Time."
                        : name + " writes simulated state, so it cannot run in the frame stage " + stage + ": "
                                + touched + ". Or add it to a tick stage, such as UPDATE.");
    }

    private static @Nullable String findLocal(Terms terms) {
        List<ComponentInfo> components = new ArrayList<>(terms.with);
        if (terms.removed != null) components.add(terms.removed);
        for (Parameter parameter : terms.parameters) {
            if (parameter instanceof Parameter.Row row) {
                components.add(row.component());
            } else if (parameter instanceof Parameter.Lookup lookup) {
                components.addAll(lookup.selection().matches.filter.with());
            } else if (parameter instanceof Parameter.Shared shared && shared.slot().local) {
                return shared.slot().toString();
            } else if (parameter instanceof Parameter.Sender sender
                    && sender.channel().schema.local()) {
                return sender.channel().schema.toString();
            } else if (parameter instanceof Parameter.Receiver receiver
                    && receiver.channel().schema.local()) {
                return receiver.channel().schema.toString();
            }
        }
        return components.stream()
                .filter(component -> component.schema.local())
                .map(Object::toString)
                .findFirst()
                .orElse(null);
    }

    private static @Nullable String findSimulatedWrite(Terms terms) {
        for (Parameter parameter : terms.parameters) {
            if (parameter instanceof Parameter.Row row && row.writes()) {
                if (!row.component().schema.local() && !terms.filter().onlyLocal()) return onlyRead(row.component());
            } else if (parameter instanceof Parameter.Lookup lookup && lookup.selection().writes) {
                if (!lookup.selection().matches.filter.onlyLocal()) return onlyRead(lookup.selection().component);
            } else if (parameter instanceof Parameter.Shared shared
                    && shared.writes()
                    && shared.slot().schema != null) {
                return "mark its " + shared.slot() + " parameter @Read";
            } else if (parameter instanceof Parameter.Sender sender
                    && !sender.channel().schema.local()) {
                return "make the event " + sender.channel().schema + " local";
            }
        }
        return null;
    }

    private static String onlyRead(ComponentInfo component) {
        return "only read " + component + " (with a View or @Read), or keep to local entities with @With(Local.class)";
    }
}
