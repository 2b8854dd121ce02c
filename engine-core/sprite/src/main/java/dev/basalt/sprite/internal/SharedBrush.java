package dev.basalt.sprite.internal;

import dev.basalt.graphics.internal.shared.Quad;
import dev.basalt.sprite.Facing;
import dev.basalt.sprite.internal.shared.Brush;
import org.joml.Matrix4x3fc;

/** Lends the painter to other modules. */
final class SharedBrush implements Brush {
    private final Painter painter;

    SharedBrush(Painter painter) {
        this.painter = painter;
    }

    @Override
    public Quad place(Matrix4x3fc at, Facing facing) {
        if (facing == Facing.FIXED) {
            painter.fix(at.m00(), at.m01(), at.m02(), at.m10(), at.m11(), at.m12());
        } else {
            painter.face(facing.ordinal(), at.m00(), at.m01(), at.m10(), at.m11());
        }
        painter.moveTo(at.m30(), at.m31(), at.m32());
        return painter.quad;
    }

    @Override
    public boolean sees(float left, float top, float width, float height) {
        return painter.sees(left, top, width, height);
    }

    @Override
    public void draw(float left, float top, float width, float height) {
        painter.draw(left, top, width, height);
    }
}
