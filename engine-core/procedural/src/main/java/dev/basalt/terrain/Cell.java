package dev.basalt.terrain;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.Read;
import dev.basalt.transform.Transform;

/**
 * A square of a grid that {@link Cells} streams. Its entity stands at its centre, at height 0, and takes its children
 * with it when it is despawned.
 *
 * @param grid the hash code of the grid's name
 * @param column its place along X; column 0 starts where the world's origin did
 * @param row its place along Z
 */
@Read
@Component(value = "basalt.cell", requires = Transform.class)
public record Cell(int grid, int column, int row) {}
