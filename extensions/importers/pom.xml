<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.glyphweft</groupId>
    <artifactId>glyphweft</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>glyphweft-importers</artifactId>
  <description>Other tools' files as assets.</description>

  <dependencies>
    <dependency>
      <groupId>com.github.weisj</groupId>
      <artifactId>jsvg</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glyphweft</groupId>
      <artifactId>glyphweft-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glyphweft</groupId>
      <artifactId>glyphweft-engine</artifactId>
      <scope>test</scope>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
