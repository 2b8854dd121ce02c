/** What is heard, as plain components and calls. The module {@code basalt-audio} plays it. */
@NullMarked
package dev.basalt.audio;

import org.jspecify.annotations.NullMarked;
