/** Typed handles to assets, the manager that loads them, and the data of meshes, textures, materials and models. */
@NullMarked
package dev.basalt.asset;

import org.jspecify.annotations.NullMarked;
