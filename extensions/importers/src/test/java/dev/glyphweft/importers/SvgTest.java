package dev.glyphweft.importers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.content.Assets;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.picture.Picture;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SvgTest {
  private static final String START = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 6 4'>";

  @TempDir Path folder;

  @Test
  void isDrawnSharpAtItsScale() throws IOException {
    Files.writeString(folder.resolve("a.import"), "{ \"scale\": 10 }");

    Picture picture = read(START + "<rect width='1.5' height='4' fill='#f80'/></svg>");

    assertThat(picture.width()).isEqualTo(60);
    assertThat(picture.get(14, 20)).isEqualTo(0xFFFF8800);
    assertThat(picture.get(15, 20)).isZero();
  }

  @Test
  void readsIllustratorsOwnEntitiesAndNeverItsDtd() throws IOException {
    Picture picture =
        read(
            "<?xml version='1.0'?><!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'absent.dtd'"
                + " [<!ENTITY ink 'blue'>]>"
                + START
                + "<rect width='6' height='4' fill='&ink;'/></svg>");

    assertThat(picture.pixels()).containsOnly(0xFF0000FF);
  }

  @Test
  void fetchesNothing() throws IOException {
    Picture red = new Picture(6, 4);
    red.fill(Rgb.hex(0xFF0000));
    red.savePng(folder.resolve("red.png"));
    URI link = folder.resolve("red.png").toUri();

    assertThat(read(START + "<image width='6' height='4' href='" + link + "'/></svg>").pixels())
        .containsOnly(0);
    assertThatThrownBy(
            () -> read("<!DOCTYPE svg [<!ENTITY x SYSTEM '" + link + "'>]>" + START + "&x;</svg>"))
        .hasMessageContaining("external entity");
  }

  @Test
  void faultsAreNamed() {
    assertThatThrownBy(() -> read("\n" + START + "\n<g>\n</svg>"))
        .hasMessageStartingWith("a.svg:4: not valid XML");
    assertThatThrownBy(() -> read("<html/>")).hasMessageContaining("is not an SVG picture");
    assertThatThrownBy(
            () -> read("<svg xmlns='http://www.w3.org/2000/svg' width='1e6' height='1e6'/>"))
        .hasMessageContaining("the limit is");
    assertThatThrownBy(() -> read(START + "<g>".repeat(80) + "</g>".repeat(80) + "</svg>"))
        .hasMessageContaining("64");
    assertThatThrownBy(() -> read(START + "<g id='a'><use href='#a'/></g></svg>"))
        .hasMessageStartingWith("a.svg: cannot be drawn");
  }

  private Picture read(String text) throws IOException {
    Files.writeString(folder.resolve("a.svg"), text);
    return new Assets(List.of(folder)).load("a.svg", Flipbook.class).first();
  }
}
