/** What the renderer, the editor, the network and code reloading share with the app. */
@NullMarked
package dev.basalt.app.internal.shared;

import org.jspecify.annotations.NullMarked;
