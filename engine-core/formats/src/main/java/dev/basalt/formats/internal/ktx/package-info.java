/** The KTX2 loader. Not API. */
@NullMarked
package dev.basalt.formats.internal.ktx;

import org.jspecify.annotations.NullMarked;
