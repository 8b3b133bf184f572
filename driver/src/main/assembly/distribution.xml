<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0"
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>distribution</id>
  <baseDirectory>clj-ptx</baseDirectory>

  <fileSets>
    <fileSet>
      <directory>src/main/dist/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>src/main/dist/lib</directory>
      <outputDirectory>lib</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>../opencl/target/native</directory>
      <outputDirectory>lib/exec</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>target/notices</directory>
      <outputDirectory>third-party</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory/>
      <includes>
        <include>README.md</include>
        <include>docs/**</include>
        <include>examples/*.cl</include>
      </includes>
    </fileSet>
  </fileSets>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <excludes>
        <exclude>org.bytedeco:llvm-platform</exclude>
        <exclude>org.bytedeco:*:jar:${native.platform}:*</exclude>
      </excludes>
    </dependencySet>
    <!-- Of the native jars, only the libraries that we load. The LLVM jar also holds all of clang. -->
    <dependencySet>
      <outputDirectory>lib/native</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.bytedeco:*:jar:${native.platform}:*</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>org/bytedeco/*/*/libLLVM.*</include>
          <include>org/bytedeco/*/*/libLTO.*</include>
          <include>org/bytedeco/*/*/libRemarks.*</include>
          <include>org/bytedeco/*/*/libjniLLVM.*</include>
          <include>org/bytedeco/*/*/libjnicudart.*</include>
          <include>org/bytedeco/*/*/libjnijavacpp.*</include>
        </includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
