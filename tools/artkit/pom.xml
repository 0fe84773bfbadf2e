<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.glyphweft</groupId>
    <artifactId>glyphweft</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>glyphweft-artkit</artifactId>
  <description>Builds glyph art from code.</description>

  <dependencies>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency>
      <groupId>dev.dirs</groupId>
      <artifactId>directories</artifactId>
      <version>26</version>
    </dependency>
    <dependency>
      <groupId>dev.glyphweft</groupId>
      <artifactId>glyphweft-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glyphweft</groupId>
      <artifactId>glyphweft-importers</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.weisj</groupId>
      <artifactId>jsvg</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glyphweft</groupId>
      <artifactId>glyphweft-engine</artifactId>
      <scope>test</scope>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
