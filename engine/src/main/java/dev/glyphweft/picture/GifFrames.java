package dev.glyphweft.picture;

import dev.glyphweft.math.Rect;
import dev.glyphweft.picture.Flipbook.Frame;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.ImageInputStream;
import org.w3c.dom.Element;

/** A GIF stores only what changes from frame to frame. This plays it through to get them whole. */
final class GifFrames {
  private static final byte TRAILER = 0x3B;

  private GifFrames() {}

  static Flipbook read(String name, ImageReader reader, byte[] bytes) throws IOException {
    int count = reader.getNumImages(true);
    // The decoder counts only whole frames, and says nothing if the file ends before its trailer.
    if (((ImageInputStream) reader.getInput()).read() < 0 && bytes[bytes.length - 1] != TRAILER) {
      throw new EOFException();
    }
    Element screen = element(reader.getStreamMetadata(), "LogicalScreenDescriptor");
    int width = Math.max(number(screen, "logicalScreenWidth"), reader.getWidth(0));
    int height = Math.max(number(screen, "logicalScreenHeight"), reader.getHeight(0));
    Flipbook.requireSize(name, width, height, count);
    Rect whole = new Rect(0, 0, width, height);
    Picture canvas = new Picture(width, height);
    List<Frame> frames = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Flipbook.requireSize(name, reader.getWidth(i), reader.getHeight(i), count);
      Picture patch = PictureFiles.toPicture(reader.read(i));
      IIOMetadata notes = reader.getImageMetadata(i);
      Element place = element(notes, "ImageDescriptor");
      Element control = element(notes, "GraphicControlExtension");
      int left = number(place, "imageLeftPosition");
      int top = number(place, "imageTopPosition");
      Picture shown = canvas.crop(whole);
      shown.draw(patch, left, top);
      // Browsers slow a frame of a hundredth of a second to a tenth, and makers count on it.
      int hundredths = number(control, "delayTime");
      frames.add(new Frame(shown, hundredths <= 1 ? Flipbook.DEFAULT_MILLIS : hundredths * 10));
      String disposal = control.getAttribute("disposalMethod");
      if (disposal.equals("restoreToBackgroundColor")) {
        canvas = shown.crop(whole);
        clear(canvas, new Rect(left, top, patch.width(), patch.height()).intersect(whole));
      } else if (!disposal.equals("restoreToPrevious")) {
        canvas = shown;
      }
    }
    return Flipbook.of(frames);
  }

  private static void clear(Picture canvas, Rect area) {
    for (int y = area.y(); !area.isEmpty() && y < area.bottom(); y++) {
      int row = y * canvas.width();
      Arrays.fill(canvas.pixels(), row + area.x(), row + area.right(), 0);
    }
  }

  private static Element element(IIOMetadata notes, String name) {
    Element root = (Element) notes.getAsTree(notes.getNativeMetadataFormatName());
    return (Element) root.getElementsByTagName(name).item(0);
  }

  private static int number(Element element, String attribute) {
    return Integer.parseInt(element.getAttribute(attribute));
  }
}
