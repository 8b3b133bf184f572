package example;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import example.NbodyKernels.Body;
import example.NbodyKernels.Float2;
import org.cljptx.runtime.Device;
import org.junit.jupiter.api.Test;

/** Needs no GPU. On the CPU device, a race or a stray access in a kernel also fails a test. */
class SimulationTest {
  @Test
  void aStepFollowsNewtonsLaw() {
    Body[] before = Galaxy.disc(100);
    try (Device device = Device.cpu()) {
      var simulation = new Simulation(device, before, 1);
      simulation.advance(0.5f);
      Body[] after = simulation.bodies();
      for (int i = 0; i < before.length; i++) {
        double speed = before[i].velocity().x() + 0.5 * pullAlongX(before, before[i].position());
        assertEquals(speed, after[i].velocity().x(), 1e-5);
        assertEquals(before[i].position().x() + 0.5 * speed, after[i].position().x(), 1e-5);
      }
    }
  }

  @Test
  void onlyBodiesInViewLightAPixel() {
    Body[] bodies = {at(1, -1), at(1, -1), at(-9, 0), at(0, 1.5f)};
    try (Device device = Device.cpu()) {
      var simulation = new Simulation(device, bodies, 2);
      simulation.expose();
      assertArrayEquals(new int[] {0, 0x1d2e64, 0, 0}, simulation.picture());
    }
  }

  private static Body at(float x, float y) {
    return new Body(new Float2(x, y), new Float2(0, 0), 1);
  }

  private static double pullAlongX(Body[] bodies, Float2 here) {
    double pull = 0;
    for (Body other : bodies) {
      double x = other.position().x() - here.x();
      double y = other.position().y() - here.y();
      pull += other.mass() * x / Math.pow(x * x + y * y + 0.05 * 0.05, 1.5);
    }
    return pull;
  }
}
