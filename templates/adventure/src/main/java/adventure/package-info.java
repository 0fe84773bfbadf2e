/** The game. */
@NullMarked
package adventure;

import org.jspecify.annotations.NullMarked;
