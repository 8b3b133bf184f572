<?xml version="1.0" encoding="UTF-8"?>
<!--
  After "mvn install" in clj-ptx:
    mvn test                          tests the kernels, with no GPU
    mvn -q compile exec:exec          writes galaxy.ppm, on a GPU
    mvn -q compile exec:exec -Pcpu    writes a smaller galaxy, on the CPU
-->
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>galaxy</artifactId>
  <version>1.0</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <device>gpu</device>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.cljptx</groupId>
      <artifactId>clj-ptx-runtime</artifactId>
      <version>0.1.0</version>
    </dependency>
    <!-- The CPU device. Only the tests need it, and with it LLVM. -->
    <dependency>
      <groupId>org.cljptx</groupId>
      <artifactId>clj-ptx</artifactId>
      <version>0.1.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.cljptx</groupId>
        <artifactId>clj-ptx-maven-plugin</artifactId>
        <version>0.1.0</version>
        <configuration>
          <architectures>
            <architecture>sm_75</architecture>
            <architecture>sm_90</architecture>
          </architectures>
          <flags>
            <flag>-Wall</flag>
          </flags>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <argLine>--enable-native-access=ALL-UNNAMED</argLine>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <arguments>
            <argument>--enable-native-access=ALL-UNNAMED</argument>
            <argument>-classpath</argument>
            <classpath/>
            <argument>example.Galaxy</argument>
            <argument>${device}</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>cpu</id>
      <properties>
        <device>cpu</device>
        <exec.classpathScope>test</exec.classpathScope>
      </properties>
    </profile>
  </profiles>
</project>
