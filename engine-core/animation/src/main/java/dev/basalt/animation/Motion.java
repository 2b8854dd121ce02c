package dev.basalt.animation;

import java.util.List;

/** What a state plays: one {@link Clip}, or a {@link Blend} of several. */
public sealed interface Motion permits Clip, Blend {
    /** Plays nothing, so that the layers below show. */
    Motion NONE = new Blend("", "", List.of());
}
