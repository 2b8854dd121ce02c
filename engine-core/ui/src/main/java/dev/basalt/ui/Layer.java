package dev.basalt.ui;

import org.jspecify.annotations.Nullable;

/** A tree of widgets on the screen. A modal one keeps all input from the layers below and from the game. */
final class Layer {
    final Ui ui;
    final Widget<?> root;
    final boolean modal;
    boolean laidOut;

    @Nullable
    Widget<?> focus;

    Layer(Ui ui, Widget<?> root, boolean modal) {
        this.ui = ui;
        this.root = root;
        this.modal = modal;
    }

    boolean blocks() {
        return modal && root.shown;
    }
}
