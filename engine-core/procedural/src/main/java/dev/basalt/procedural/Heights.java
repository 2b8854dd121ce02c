package dev.basalt.procedural;

/** The height of endless ground. It must depend on the place alone, and be safe to call from several threads. */
@FunctionalInterface
public interface Heights {
    /** Returns the height in metres at a place, which is measured from where the world's origin started. */
    float at(double x, double z);
}
