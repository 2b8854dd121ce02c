/** Deep copies of the JDK's and JOML's types. */
@NullMarked
package dev.basalt.ecs.internal.codec;

import org.jspecify.annotations.NullMarked;
