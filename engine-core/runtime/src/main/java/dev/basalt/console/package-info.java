/** Commands and variables that are typed while a game runs. */
@NullMarked
package dev.basalt.console;

import org.jspecify.annotations.NullMarked;
