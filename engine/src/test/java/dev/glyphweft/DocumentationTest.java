package dev.glyphweft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.glyphweft.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

class DocumentationTest {
  @Test
  void everyPublicTypeAndMemberOfTheEngineHasJavadoc() throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    List<String> bare = new ArrayList<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8);
        Stream<Path> tree = Files.walk(Needs.home().resolve("engine/src/main/java"))) {
      List<Path> sources = tree.filter(file -> file.toString().endsWith(".java")).toList();
      assertThat(sources).hasSizeGreaterThan(100);
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
      for (CompilationUnitTree unit : task.parse()) {
        unit.getTypeDecls()
            .forEach(type ->
                check(new TreePath(new TreePath(unit), type), false, Trees.instance(task), bare));
      }
    }
    assertThat(bare).isEmpty();
  }

  private static void check(TreePath path, boolean inInterface, Trees trees, List<String> bare) {
    Tree tree = path.getLeaf();
    ModifiersTree modifiers =
        switch (tree) {
          case ClassTree type -> type.getModifiers();
          case MethodTree method -> method.getModifiers();
          // An enum's constants may speak for themselves.
          case VariableTree field when path.getParentPath().getLeaf().getKind() != Tree.Kind.ENUM ->
              field.getModifiers();
          default -> null;
        };
    if (modifiers == null
        || modifiers.getFlags().contains(Modifier.PRIVATE)
        || modifiers.toString().contains("@Override")
        || !(inInterface
            || modifiers.getFlags().contains(Modifier.PUBLIC)
            || modifiers.getFlags().contains(Modifier.PROTECTED))) {
      return;
    }
    if (trees.getDocComment(path) == null) {
      bare.add(
          path.getCompilationUnit().getSourceFile().getName()
              + ": "
              + tree.toString().strip().lines().findFirst().orElse(""));
    }
    if (tree instanceof ClassTree type) {
      type.getMembers()
          .forEach(member ->
              check(
                  new TreePath(path, member), type.getKind() == Tree.Kind.INTERFACE, trees, bare));
    }
  }
}
