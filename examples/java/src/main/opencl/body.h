typedef struct {
  float2 position;
  float2 velocity;
  float mass;
} Body;

typedef struct {
  float dt;
  float softening;  // Keeps the pull between close bodies finite.
  int count;
} Step;
