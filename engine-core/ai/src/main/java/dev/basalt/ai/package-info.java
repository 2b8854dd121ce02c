/** Finds ways through a level, moves crowds along them, and gives agents senses and behaviour trees. */
@NullMarked
package dev.basalt.ai;

import org.jspecify.annotations.NullMarked;
