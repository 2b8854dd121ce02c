/** What an editor and a render back end share about windows. Games do not need it. */
@NullMarked
package dev.basalt.window.internal.shared;

import org.jspecify.annotations.NullMarked;
