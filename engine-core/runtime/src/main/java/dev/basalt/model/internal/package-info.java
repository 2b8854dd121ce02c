/** How a model becomes entities. Not API. */
@NullMarked
package dev.basalt.model.internal;

import org.jspecify.annotations.NullMarked;
