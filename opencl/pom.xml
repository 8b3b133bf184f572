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
  <artifactId>clj-ptx-opencl</artifactId>
  <description>What unmodified OpenCL programs load: a thin C library, and its Java side</description>

  <dependencies>
    <dependency>
      <groupId>org.cljptx</groupId>
      <artifactId>clj-ptx-frontend</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.cljptx</groupId>
      <artifactId>clj-ptx-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <!-- Khronos's headers. They are the same for every platform. -->
          <execution>
            <id>headers</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.bytedeco</groupId>
                  <artifactId>opencl</artifactId>
                  <version>${opencl.version}</version>
                  <classifier>linux-x86_64</classifier>
                  <includes>**/include/CL/*.h</includes>
                  <outputDirectory>${project.build.directory}/headers</outputDirectory>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>compile-c</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>sh</executable>
              <arguments>
                <argument>${project.basedir}/src/main/build-native</argument>
                <argument>${project.build.directory}/headers/org/bytedeco/opencl/linux-x86_64/include</argument>
                <argument>${project.build.directory}/native</argument>
                <argument>${c.checks}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
