// Mirror-like spheres with shadows and Phong shading. Rays that graze a sphere may differ.
//
// size: n = 2048, small 32, checked 32, cpu 256
// launch: render global n,n local 16,8
// in: spheres float[12*32] uniform -9..9 -9..9 14..26 0..1 0.2..1 0.2..1 0.2..1 0..1 0.8..2 0.1..0.5 0..1 0..1
// value: count int 32
// out: pixels float[4*n*n] zeros
// value: width int n
// value: height int n
// tolerance: 1e-2 outliers 0.005

typedef struct {
  float3 origin;
  float3 direction;
} Ray;

typedef struct {
  float3 centre;
  float3 colour;
  float radius;
  float reflectivity;
} Sphere;

typedef struct {
  float distance;
  int sphere;
} Hit;

float intersect(const Sphere sphere, const Ray *ray) {
  float3 to_centre = sphere.centre - ray->origin;
  float b = dot(to_centre, ray->direction);
  float discriminant = b * b - dot(to_centre, to_centre) + sphere.radius * sphere.radius;
  if (discriminant < 0.0f)
    return INFINITY;
  float t = b - sqrt(discriminant);
  return t > 0.01f ? t : INFINITY;
}

bool trace(__global const Sphere *spheres, int count, const Ray *ray, Hit *hit) {
  hit->distance = INFINITY;
  hit->sphere = -1;
  for (int i = 0; i < count; i++) {
    float t = intersect(spheres[i], ray);
    if (t < hit->distance) {
      hit->distance = t;
      hit->sphere = i;
    }
  }
  return hit->sphere >= 0;
}

float3 reflect(float3 v, float3 normal) { return v - 2.0f * dot(v, normal) * normal; }

__kernel void render(__global const Sphere *spheres, int count, __global float4 *pixels, int width,
                     int height) {
  int x = get_global_id(0), y = get_global_id(1);
  const float3 light = (float3)(-20.0f, 25.0f, -5.0f);

  Ray ray;
  ray.origin = (float3)(0.0f, 0.0f, 0.0f);
  ray.direction = normalize((float3)((float)x / width - 0.5f, (float)y / height - 0.5f, 1.0f));

  float3 colour = 0.0f;
  float strength = 1.0f;
  for (int bounce = 0; bounce < 4; bounce++) {
    Hit hit;
    if (!trace(spheres, count, &ray, &hit)) {
      colour += strength * mix((float3)(1.0f), (float3)(0.4f, 0.6f, 1.0f), fabs(ray.direction.y));
      break;
    }
    Sphere sphere = spheres[hit.sphere];
    float3 point = ray.origin + hit.distance * ray.direction;
    float3 normal = normalize(point - sphere.centre);

    Ray shadow = {point, normalize(light - point)};
    Hit blocker;
    float3 shade = 0.1f * sphere.colour;
    if (!trace(spheres, count, &shadow, &blocker)) {
      float highlight = fmax(dot(reflect(shadow.direction, normal), ray.direction), 0.0f);
      shade += sphere.colour * fmax(dot(normal, shadow.direction), 0.0f) + pow(highlight, 32.0f);
    }
    colour += strength * (1.0f - sphere.reflectivity) * shade;
    strength *= sphere.reflectivity;

    ray.origin = point;
    ray.direction = normalize(reflect(ray.direction, normal));
  }
  pixels[y * width + x] = (float4)(clamp(colour, 0.0f, 1.0f), 1.0f);
}
