package dev.glyphweft.importers.svg;

import static java.util.Objects.requireNonNull;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.impl.StaxSVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.FloatSize;
import com.github.weisj.jsvg.view.ViewBox;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.picture.PictureFiles;
import dev.glyphweft.sprite.PictureFormat;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.StringReader;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** SVG files, drawn at the scale that their {@code .import} settings give. */
public final class SvgFormat extends PictureFormat {
  private static final DocumentLimits LIMITS = new DocumentLimits(64, 15, 100_000);

  /** Makes the format, as the asset store does. */
  public SvgFormat() {
    super("SVG picture", "svg");
  }

  @Override
  protected boolean isVector() {
    return true;
  }

  @Override
  protected Flipbook decode(AssetFile file, double scale) {
    try {
      return Flipbook.of(draw(file.path(), parse(file), scale));
    } catch (BadFileException e) {
      throw e;
    } catch (XMLStreamException e) {
      int line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNumber());
      String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
      throw new BadFileException(file.path(), line, "not valid XML: " + cause);
    } catch (RuntimeException e) {
      // The library names its limits, and meets other faults with whatever they happen to cause.
      throw new BadFileException(file.path(), "cannot be drawn: " + e.getMessage());
    } catch (StackOverflowError _) {
      throw new BadFileException(file.path(), "cannot be drawn: a part of it refers to itself");
    }
  }

  private static SVGDocument parse(AssetFile file) throws XMLStreamException {
    // Illustrator declares entities of its own, so those are allowed, within the JDK's limits.
    XMLInputFactory xml = XMLInputFactory.newDefaultFactory();
    xml.setProperty("http://java.sun.com/xml/stream/properties/ignore-external-dtd", true);
    xml.setXMLResolver((_, address, _, _) -> {
      throw new BadFileException(
          file.path(),
          "names the external entity " + Spelling.quote(address) + "; none is allowed");
    });
    // The library would log a fault in the XML and lose its place, so it is read through first.
    String text = file.text().text();
    check(file.path(), xml.createXMLStreamReader(new StringReader(text)));
    XMLEventReader events = xml.createXMLEventReader(new StringReader(text));
    LoaderContext context =
        LoaderContext.builder()
            .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
            .documentLimits(LIMITS)
            .build();
    return requireNonNull(new StaxSVGLoader().load(() -> events, null, context), "it is empty");
  }

  private static void check(String name, XMLStreamReader xml) throws XMLStreamException {
    for (boolean rooted = false; xml.hasNext(); rooted |= xml.isStartElement()) {
      if (xml.next() == XMLStreamReader.START_ELEMENT
          && !rooted
          && !xml.getLocalName().equals("svg")) {
        throw new BadFileException(name, "is not an SVG picture, which starts with <svg>");
      }
    }
  }

  private static Picture draw(String name, SVGDocument document, double scale) {
    FloatSize size = document.size();
    long width = Math.max(1, Math.round(size.width * scale));
    long height = Math.max(1, Math.round(size.height * scale));
    Flipbook.requireSize(name, width, height, 1);
    BufferedImage image = new BufferedImage((int) width, (int) height, BufferedImage.TYPE_INT_ARGB);
    Graphics2D pen = image.createGraphics();
    try {
      pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
      pen.scale(width / (double) size.width, height / (double) size.height);
      document.renderWithPlatform(NullPlatformSupport.INSTANCE, pen, new ViewBox(size));
    } finally {
      pen.dispose();
    }
    return PictureFiles.toPicture(image);
  }
}
