/** The scene view: its camera, picking, gizmos and overlays. */
@NullMarked
package dev.basalt.editor.internal.view;

import org.jspecify.annotations.NullMarked;
