package example;

import static java.nio.charset.StandardCharsets.US_ASCII;

import example.NbodyKernels.Body;
import example.NbodyKernels.Float2;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.DeviceException;

/** Lets a disc of stars turn, and writes a long exposure of it to galaxy.ppm. */
public final class Galaxy {
  private static final int STEPS = 600;
  private static final int EXPOSED_STEPS = 40;
  private static final int SIDE = 768;

  private Galaxy() {}

  public static void main(String[] arguments) throws IOException {
    boolean onCpu = List.of(arguments).contains("cpu");
    try (Device device = onCpu ? uncheckedCpu() : Device.gpu(0)) {
      int[] picture = photograph(new Simulation(device, disc(onCpu ? 2048 : 16_384), SIDE));
      Files.write(Path.of("galaxy.ppm"), portablePixmap(picture));
      System.out.println("wrote galaxy.ppm on " + device.info().name());
    } catch (DeviceException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  private static Device uncheckedCpu() {
    return Device.cpu(CpuOptions.defaults().withChecks(Set.of()));
  }

  private static int[] photograph(Simulation simulation) {
    for (int step = 0; step < STEPS; step++) {
      simulation.advance(0.004f);
      if (step >= STEPS - EXPOSED_STEPS) {
        simulation.expose();
      }
    }
    return simulation.picture();
  }

  /** A disc of radius 1 and mass 1 that turns as a whole. */
  static Body[] disc(int count) {
    var random = new Random(1);
    Body[] stars = new Body[count];
    for (int i = 0; i < count; i++) {
      double radius = Math.sqrt(random.nextDouble());
      double angle = 2 * Math.PI * random.nextDouble();
      float x = (float) (radius * Math.cos(angle));
      float y = (float) (radius * Math.sin(angle));
      stars[i] = new Body(new Float2(x, y), new Float2(-y, x), 1f / count);
    }
    return stars;
  }

  private static byte[] portablePixmap(int[] colours) {
    var file = new ByteArrayOutputStream();
    file.writeBytes(("P6 " + SIDE + " " + SIDE + " 255\n").getBytes(US_ASCII));
    for (int colour : colours) {
      file.write(colour >> 16);
      file.write(colour >> 8);
      file.write(colour);
    }
    return file.toByteArray();
  }
}
