/** One idea a file. Run one with {@code ./gw play examples/Hello.java}. */
@NullMarked
package examples;

import org.jspecify.annotations.NullMarked;
