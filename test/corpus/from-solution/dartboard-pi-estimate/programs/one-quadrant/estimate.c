#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* random coordinate */
double randCoord()
{
	return rand() / (double) RAND_MAX;
}

int main()
{
	int throws, hits = 0;
	srand(time(NULL));
	printf("Darts (1-200): ");
	scanf("%d", &throws);
	while (throws < 1 || throws > 200) {
		printf("Invalid.\nDarts (1-200): ");
		scanf("%d", &throws);
	}
	for (int i = 0; i < throws; i++) {
		double x = randCoord();
		double y = randCoord();
		int h = (x*x + y*y <= 1.0);
		hits += h;
		printf("Dart %d: x=%.3lf y=%.3lf %s\n", i+1, x, y, h ? "hit" : "miss");
	}
	double pi = 4.0 * hits / throws;
	double diff = pi - 3.14159265;
	printf("\nHits: %d\nEstimate: %.4lf\n", hits, pi);
	printf("Error: %.4lf\n", diff < 0 ? -diff : diff);
	return 0;
}
