/** A form with every widget. */
@NullMarked
package dev.basalt.examples.widgets;

import org.jspecify.annotations.NullMarked;
