/** The panels around the scene view: inspector, assets, materials, keys, console, profiler, schedule and timeline. */
@NullMarked
package dev.basalt.editor.internal.panels;

import org.jspecify.annotations.NullMarked;
