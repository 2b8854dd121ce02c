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

  <artifactId>basalt-examples</artifactId>
  <description>The example games and the command line.</description>

  <properties>
    <module.name>dev.basalt.examples</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-runtime</artifactId>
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
      <artifactId>basalt-render-vulkan</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.basalt</groupId>
      <artifactId>basalt-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
