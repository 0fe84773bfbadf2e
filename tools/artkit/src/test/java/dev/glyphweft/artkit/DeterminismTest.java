package dev.glyphweft.artkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.glyphweft.testing.Determinism;
import org.junit.jupiter.api.Test;

class DeterminismTest {
  @Test
  void theKitUsesNothingThatDiffersBetweenMachines() {
    ClassFileImporter importer =
        new ClassFileImporter().withImportOption(new ImportOption.DoNotIncludeTests());
    assertThat(Determinism.breachesIn(importer.importPackages("dev.glyphweft.artkit").stream()))
        .isEmpty();
  }
}
