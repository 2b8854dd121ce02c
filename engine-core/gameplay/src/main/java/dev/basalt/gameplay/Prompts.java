package dev.basalt.gameplay;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Service;
import dev.basalt.ecs.World;
import dev.basalt.input.Binding;
import dev.basalt.input.Bindings;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformView;
import java.util.List;
import org.joml.Vector3f;

/**
 * What each player is prompted to do, for a HUD to show. It is a service for frames.
 *
 * <pre>{@code
 * label(() -> prompts.line(0));   // "[E] Open", or nothing
 * }</pre>
 */
@Read
@Service
public final class Prompts {
    private final Query<InteractorView> users;
    private final Query<Interactable> things;
    private final Query<WorldTransformView> places;
    private final Bindings bindings;

    Prompts(World world) {
        users = world.query(InteractorView.class);
        things = world.query(Interactable.class).with(WorldTransform.class).readOnly();
        places = world.query(WorldTransformView.class);
        bindings = world.resource(Bindings.class);
    }

    /** Returns what a seat's player can use, or {@link Entities#NONE}. */
    public long target(int seat) {
        for (InteractorView user : users) {
            if (user.seat() == seat && things.contains(user.target())) return user.target();
        }
        return Entities.NONE;
    }

    /** Returns that thing's prompt, or an empty string. */
    public String text(int seat) {
        long target = target(seat);
        return target == Entities.NONE ? "" : things.get(target).prompt;
    }

    /** Returns the prompt after the name of the first control that the seat has bound to it, or an empty string. */
    public String line(int seat) {
        String text = text(seat);
        if (text.isEmpty()) return text;
        List<Binding> bound = bindings.of(seat, PlayerActions.INTERACT);
        return bound.isEmpty() ? text : "[" + bound.get(0).label() + "] " + text;
    }

    /** Returns the share of the hold that has passed, from 0 to 1. */
    public float progress(int seat) {
        for (InteractorView user : users) {
            if (user.seat() == seat && things.contains(user.target())) return user.progress();
        }
        return 0;
    }

    /** Stores the point in the world that a prompt belongs to, and returns whether there is one. */
    public boolean position(int seat, Vector3f dest) {
        long target = target(seat);
        if (target == Entities.NONE) return false;
        places.get(target).getPosition(dest).add(0, things.get(target).height, 0);
        return true;
    }
}
