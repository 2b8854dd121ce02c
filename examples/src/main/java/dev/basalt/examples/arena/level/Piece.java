package dev.basalt.examples.arena.level;

/** What a cell can hold, how often, and the names of its north, east, south and west edges before it is turned. */
enum Piece {
    FLOOR(5, "open open open open"),
    COLUMN(0.8f, "open open open open"),
    TREE(0.8f, "open open open open"),
    BRAZIER(0.7f, "open open open open"),
    CRATES(0.9f, "open open open open"),
    URNS(0.8f, "open open open open"),
    WALL(2.5f, "open wall open wall"),
    BREACH(3, "open wall open wall"),
    GATE(4, "open wall open wall"),
    CORNER(2.2f, "open wall wall open"),
    WALL_END(1.6f, "open wall open open"),
    TERRACE(0.05f, "high high high high"),
    STEPS(0.2f, "open steps> high steps<"),
    CORNER_STEPS(0.5f, "open steps> steps< open");

    final float weight;
    private final String edges;

    Piece(float weight, String edges) {
        this.weight = weight;
        this.edges = edges;
    }

    /** Returns an edge's name, counting clockwise from the north. */
    String edge(int side) {
        return edges.split(" ", -1)[Math.floorMod(side, 4)];
    }
}
