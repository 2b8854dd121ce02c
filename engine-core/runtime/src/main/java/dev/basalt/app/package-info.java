/** Starting and running a game: {@link dev.basalt.app.Engine}, {@link dev.basalt.app.App}, plugins and time. */
@NullMarked
package dev.basalt.app;

import org.jspecify.annotations.NullMarked;
