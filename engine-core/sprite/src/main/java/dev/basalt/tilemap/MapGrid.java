package dev.basalt.tilemap;

/**
 * How a map's cells lie in its picture. Places are in pixels with y running down, from the top left of the first cell, or
 * in an isometric map from that cell's top corner.
 *
 * @param hexSide the length of a hexagon's two straight edges
 * @param staggersColumns whether every other column is shifted, instead of every other row
 * @param staggersEven whether the even ones are shifted
 * @param drawsLeftwards whether a row's tiles are drawn from the right
 * @param drawsUpwards whether rows are drawn from the bottom
 */
public record MapGrid(
        Orientation orientation,
        int tileWidth,
        int tileHeight,
        int hexSide,
        boolean staggersColumns,
        boolean staggersEven,
        boolean drawsLeftwards,
        boolean drawsUpwards) {
    /** Tiled's kinds of map. {@code STAGGERED} has isometric diamonds in zigzag rows. */
    public enum Orientation {
        ORTHOGONAL,
        ISOMETRIC,
        STAGGERED,
        HEXAGONAL
    }

    /** Returns the left edge of the rectangle around a cell. */
    public float left(int column, int row) {
        return switch (orientation) {
            case ORTHOGONAL -> (float) column * tileWidth;
            case ISOMETRIC -> (column - row - 1) * (tileWidth / 2f);
            case STAGGERED, HEXAGONAL ->
                staggersColumns ? column * pitch(tileWidth) : (column + shift(row)) * tileWidth;
        };
    }

    /** Returns the top edge of the rectangle around a cell. */
    public float top(int column, int row) {
        return switch (orientation) {
            case ORTHOGONAL -> (float) row * tileHeight;
            case ISOMETRIC -> (column + row) * (tileHeight / 2f);
            case STAGGERED, HEXAGONAL -> staggersColumns ? (row + shift(column)) * tileHeight : row * pitch(tileHeight);
        };
    }

    /** Returns whether its cells are diamonds, for {@link dev.basalt.sprite.PixelCamera#isometric(int, int)}. */
    public boolean hasDiamonds() {
        return orientation == Orientation.ISOMETRIC || orientation == Orientation.STAGGERED;
    }

    private float pitch(int size) {
        return (size + hexSide) >> 1;
    }

    private float shift(int index) {
        return ((index & 1) == 0) == staggersEven ? 0.5f : 0;
    }
}
