/** Games and add-ons that load from jars. */
@NullMarked
package dev.basalt.module;

import org.jspecify.annotations.NullMarked;
