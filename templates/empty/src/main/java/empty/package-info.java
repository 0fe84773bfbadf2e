/** The game. */
@NullMarked
package empty;

import org.jspecify.annotations.NullMarked;
