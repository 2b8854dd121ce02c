/** What is seen and heard of it, worked out on every machine from the rules' components. */
@NullMarked
package dev.basalt.examples.arena.looks;

import org.jspecify.annotations.NullMarked;
