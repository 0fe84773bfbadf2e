<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.glyphweft</groupId>
    <artifactId>glyphweft</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>glyphweft-examples</artifactId>
  <description>Holds the examples and the starters to the engine's checks. The command line's tests play them.</description>

  <dependencies>
    <dependency>
      <groupId>dev.glyphweft</groupId>
      <artifactId>glyphweft-engine</artifactId>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>${project.basedir}/..</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <includes>
            <include>examples/*.java</include>
            <include>templates/*/src/main/java/**/*.java</include>
          </includes>
          <createMissingPackageInfoClass>false</createMissingPackageInfoClass>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
