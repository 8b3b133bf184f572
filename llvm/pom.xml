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
  <artifactId>clj-ptx-llvm</artifactId>
  <description>Typed, owned handles over the LLVM C API</description>

  <dependencies>
    <!-- llvm-platform lists 1.4 GB of native libraries. We name the host's alone, below. -->
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>llvm-platform</artifactId>
      <version>${llvm.version}</version>
      <type>pom</type>
      <exclusions>
        <exclusion>
          <groupId>org.bytedeco</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>llvm</artifactId>
      <version>${llvm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>llvm</artifactId>
      <version>${llvm.version}</version>
      <classifier>${native.platform}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.cljptx</groupId>
      <artifactId>clj-ptx-memory</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
