<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.basalt</groupId>
    <artifactId>basalt-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>basalt-physics</artifactId>
  <description>Deterministic rigid bodies, shapes, joints and queries, in pure Java.</description>

  <properties>
    <module.name>dev.basalt.physics</module.name>
    <test.jit.flags>--add-modules=jdk.incubator.vector</test.jit.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-processor</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/*VectorKernel.java</exclude>
              </excludes>
            </configuration>
          </execution>
          <!-- On its own, since the warning of an incubating module can be silenced only with all others, and elsewhere warnings are errors. -->
          <execution>
            <id>vector-kernel</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <proc>none</proc>
              <implicit>none</implicit>
              <generatedSourcesDirectory>${project.build.directory}/generated-sources/vector</generatedSourcesDirectory>
              <includes>
                <include>**/*VectorKernel.java</include>
              </includes>
              <compilerArgs combine.self="override">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>-Xprefer:newer</arg>
                <arg>-nowarn</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
