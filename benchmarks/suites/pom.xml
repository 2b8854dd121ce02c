<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.basalt</groupId>
    <artifactId>basalt-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>basalt-benchmarks</artifactId>
  <description>The JMH suites and the peers that they run against.</description>

  <properties>
    <module.name>dev.basalt.benchmarks</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-bench</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-physics</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-animation</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-net</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-audio</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-render-vulkan</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb</artifactId>
      <version>2.3.0</version>
    </dependency>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-examples</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.14.0</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>1.14.0</version>
      <classifier>natives-desktop</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>jolt-jni-Linux64</artifactId>
      <version>0.9.9</version>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>jolt-jni-Linux64</artifactId>
      <version>0.9.9</version>
      <classifier>ReleaseSp</classifier>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
