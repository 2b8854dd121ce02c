<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent, so that importing this gives a game our versions and none of our build's. -->
  <groupId>dev.basalt</groupId>
  <artifactId>basalt-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>The versions of Basalt's artifacts, for a game to import.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.basalt</groupId>
        <artifactId>basalt-ecs</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.basalt</groupId>
        <artifactId>basalt-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.basalt</groupId>
        <artifactId>basalt-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.basalt</groupId>
        <artifactId>basalt-formats</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.basalt</groupId>
        <artifactId>basalt-sprite</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.basalt</groupId>
        <artifactId>basalt-physics</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.basalt</groupId>
        <artifactId>basalt-animation</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.basalt</groupId>
        <artifactId>basalt-procedural</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.basalt</groupId>
        <artifactId>basalt-render-vulkan</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.basalt</groupId>
        <artifactId>basalt-audio</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.basalt</groupId>
        <artifactId>basalt-ui</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.basalt</groupId>
        <artifactId>basalt-bench</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
