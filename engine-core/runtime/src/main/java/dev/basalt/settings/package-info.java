/** The player's settings: typed records, kept in one JSON file. */
@NullMarked
package dev.basalt.settings;

import org.jspecify.annotations.NullMarked;
