/** What is drawn and how it is lit, as plain components and resources. */
@NullMarked
package dev.basalt.graphics;

import org.jspecify.annotations.NullMarked;
