package dev.basalt.physics.internal.solver;

/** Solves contact rows. Every kernel does the same operations in the same order, and so gives the same bits. */
interface ContactKernel {
    /** Returns how many constraints it solves at once. */
    int lanes();

    /** Returns a kernel of the same kind for another thread. */
    ContactKernel fork();

    /** Returns a kernel with as many lanes for one thread's joints. */
    JointKernel forJoints();

    /**
     * Makes one pass over a range of places. A soft pass pushes overlaps apart. The relaxing pass, after the bodies
     * have moved, measures the gaps again, takes out the speed that the pushing added, and applies friction.
     */
    void solve(ContactRows rows, int from, int to, boolean relax);
}
