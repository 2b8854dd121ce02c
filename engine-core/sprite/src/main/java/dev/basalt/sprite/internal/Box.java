package dev.basalt.sprite.internal;

import dev.basalt.asset.Asset;
import dev.basalt.sprite.SpriteSlice;

/** One hitbox in one tick: a parallelogram in XY with a thickness, or the segment that a scale of zero leaves. */
final class Box {
    long entity;
    Asset<SpriteSlice> slice;
    int layers;
    int mask;
    float x, y, z;

    /** From the centre to the middles of two edges. */
    float acrossX, acrossY, upX, upY;

    float halfDepth;
    float left, right;

    Box(Asset<SpriteSlice> slice) {
        this.slice = slice;
    }

    boolean overlaps(Box other) {
        return Math.abs(z - other.z) <= halfDepth + other.halfDepth
                && !apart(other, acrossY, -acrossX)
                && !apart(other, upY, -upX)
                && !apart(other, other.acrossY, -other.acrossX)
                && !apart(other, other.upY, -other.upX);
    }

    private boolean apart(Box other, float axisX, float axisY) {
        return Math.abs((x - other.x) * axisX + (y - other.y) * axisY)
                >= reach(axisX, axisY) + other.reach(axisX, axisY);
    }

    float reach(float axisX, float axisY) {
        return Math.abs(acrossX * axisX + acrossY * axisY) + Math.abs(upX * axisX + upY * axisY);
    }
}
