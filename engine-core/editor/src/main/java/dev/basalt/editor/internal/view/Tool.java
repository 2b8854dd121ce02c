package dev.basalt.editor.internal.view;

/** The three ways to transform. */
enum Tool {
    MOVE("Move"),
    ROTATE("Rotate"),
    SCALE("Scale");

    final String label;

    Tool(String label) {
        this.label = label;
    }
}
