/** Tools over the asset loaders: inspecting files, and generating typed symbols at build time. */
@NullMarked
package dev.basalt.formats;

import org.jspecify.annotations.NullMarked;
