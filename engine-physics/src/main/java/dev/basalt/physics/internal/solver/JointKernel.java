package dev.basalt.physics.internal.solver;

/** Solves joint rows. Every kernel does the same operations in the same order, and so gives the same bits. */
interface JointKernel {
    /** Makes one pass over a range of places. The relaxing pass mends no errors. */
    void solve(JointRows rows, int from, int to, boolean relax);
}
