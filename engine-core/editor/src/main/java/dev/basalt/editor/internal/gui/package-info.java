/** Dear ImGui on the engine's windows, input and overlay. */
@NullMarked
package dev.basalt.editor.internal.gui;

import org.jspecify.annotations.NullMarked;
