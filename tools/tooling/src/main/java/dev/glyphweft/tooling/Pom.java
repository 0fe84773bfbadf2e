package dev.glyphweft.tooling;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.WholeFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** The little that the tools read from a project's {@code pom.xml}. Maven does the rest. */
final class Pom {
  static final String FILE_NAME = "pom.xml";

  static final List<String> ALWAYS_THERE =
      List.of("glyphweft-engine", "glyphweft-desktop", "glyphweft-importers");

  private final Element root;

  private Pom(Element root) {
    this.root = root;
  }

  static Optional<Pom> in(Path folder) {
    return Optional.of(folder.resolve(FILE_NAME)).filter(Files::exists).map(Pom::read);
  }

  /** Returns the text at a path of elements, or nothing. */
  String text(String... path) {
    return text(root, path);
  }

  /** Returns whether the game needs libraries besides the engine, or may inherit some. */
  boolean hasOwnDependencies() {
    return (elements(root, "parent").findAny().isPresent()
            && !text("parent", "groupId").equals("dev.glyphweft"))
        || elements(root, "profiles", "profile", "dependencies").findAny().isPresent()
        || elements(root, "dependencies", "dependency")
            .anyMatch(dependency ->
                !text(dependency, "scope").equals("test")
                    && !ALWAYS_THERE.contains(text(dependency, "artifactId")));
  }

  private static Pom read(Path file) {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return new Pom(
          builder
              .parse(new ByteArrayInputStream(WholeFile.read(file, file.toString())))
              .getDocumentElement());
    } catch (SAXParseException e) {
      throw new BadFileException(
          file.toString(), e.getLineNumber(), String.valueOf(e.getMessage()));
    } catch (IOException | SAXException | ParserConfigurationException e) {
      throw new BadFileException(file.toString(), String.valueOf(e.getMessage()));
    }
  }

  private static String text(Node from, String... path) {
    return elements(from, path).map(found -> found.getTextContent().strip()).findFirst().orElse("");
  }

  private static Stream<Node> elements(Node from, String... path) {
    Stream<Node> found = Stream.of(from);
    for (String name : path) {
      found =
          found
              .flatMap(parent ->
                  Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNextSibling))
              .filter(child -> child.getNodeName().equals(name));
    }
    return found;
  }
}
