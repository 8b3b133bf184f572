<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.cljptx</groupId>
    <artifactId>clj-ptx-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clj-ptx-backend</artifactId>
  <description>Takes a linked module to PTX</description>

  <dependencies>
    <dependency>
      <groupId>org.cljptx</groupId>
      <artifactId>clj-ptx-link</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
