package dev.basalt.ecs;

/**
 * The point from which a world's float positions are measured. It is zero until {@link World#moveOrigin} is called, and
 * is saved and restored with the world. Add it to a position to get a place that stays the same as it moves.
 */
@Read
@Service
public interface Origin {
    /** Returns its x, in metres. */
    double x();

    /** Returns its y, in metres. */
    double y();

    /** Returns its z, in metres. */
    double z();

    /** Told of a move of the origin. */
    @FunctionalInterface
    interface Listener {
        /** Called when the offset has been subtracted from every {@link WorldPosition}. */
        void moved(float x, float y, float z);
    }
}
