/** What rollback and a server cost. */
@NullMarked
package dev.basalt.benchmarks.net;

import org.jspecify.annotations.NullMarked;
