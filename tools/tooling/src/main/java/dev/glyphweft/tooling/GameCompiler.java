package dev.glyphweft.tooling;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Fingerprint;
import dev.glyphweft.format.Problem;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.format.WholeFile;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles a game's Java in this process, into a jar that serves until the source changes. */
final class GameCompiler {
  private static final List<String> OPTIONS =
      List.of("-g", "-parameters", "-proc:none", "-implicit:none", "-nowarn", "-Xmaxerrs", "20");

  private GameCompiler() {}

  /**
   * Returns the jar of the game's classes.
   *
   * @throws BadFileException with each compile error's file and line
   */
  static Path compile(GameProject project, List<Path> libraries) {
    List<Path> classPath =
        Stream.concat(
                libraries.stream(),
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(Path::of))
            .toList();
    Fingerprint fingerprint = new Fingerprint().add(Runtime.version().toString());
    classPath.forEach(fingerprint::addStamp);
    List<Source> sources = project.sources().stream().map(Source::new).toList();
    sources.forEach(source -> fingerprint.add(source.toUri().toString()).add(source.file.text()));
    Path jar = fingerprint.onlyFile(project.buildFolder(), project.buildName(), ".jar");
    try {
      if (!Files.exists(jar)) {
        WholeFile.write(jar, pack(classes(sources, classPath)));
      }
    } catch (IOException e) {
      throw BadFileException.of(jar.toString(), e);
    }
    return jar;
  }

  private static Map<String, ByteArrayOutputStream> classes(
      List<Source> sources, List<Path> classPath) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    StandardJavaFileManager disk = javac.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8);
    disk.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    try (InMemory files = new InMemory(disk)) {
      if (!javac.getTask(null, files, diagnostics, OPTIONS, null, sources).call()) {
        throw new BadFileException(
            diagnostics.getDiagnostics().stream()
                .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
                .map(GameCompiler::problem)
                .toList());
      }
      return files.classes;
    }
  }

  private static Problem problem(Diagnostic<? extends JavaFileObject> error) {
    String message = error.getMessage(Locale.ROOT);
    if (!(error.getSource() instanceof Source source) || error.getLineNumber() < 1) {
      return new Problem("javac", message);
    }
    int line = (int) error.getLineNumber();
    String code = source.file.text().lines().skip(line - 1L).findFirst().orElse("").strip();
    return new Problem(
        source.file.name(), line, (int) error.getColumnNumber(), message + "\n    " + code);
  }

  private static byte[] pack(Map<String, ByteArrayOutputStream> classes) throws IOException {
    ByteArrayOutputStream jar = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(jar)) {
      for (Map.Entry<String, ByteArrayOutputStream> compiled : classes.entrySet()) {
        zip.putNextEntry(new ZipEntry(compiled.getKey().replace('.', '/') + ".class"));
        compiled.getValue().writeTo(zip);
      }
    }
    return jar.toByteArray();
  }

  /** Read as every text file is, since javac itself refuses a byte order mark. */
  private static final class Source extends SimpleJavaFileObject {
    final TextFile file;

    Source(Path path) {
      super(path.toAbsolutePath().normalize().toUri(), Kind.SOURCE);
      file = TextFile.read(path.normalize());
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return file.text();
    }
  }

  private static final class InMemory extends ForwardingJavaFileManager<StandardJavaFileManager> {
    final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    InMemory(StandardJavaFileManager disk) {
      super(disk);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(sibling.toUri(), kind) {
        @Override
        public OutputStream openOutputStream() {
          return classes.computeIfAbsent(className, _ -> new ByteArrayOutputStream());
        }
      };
    }
  }
}
