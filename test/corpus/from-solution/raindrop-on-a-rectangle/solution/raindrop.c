#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int width, height;
    srand(time(NULL));
    printf("Enter the width: ");
    scanf("%d", &width);
    printf("Enter the height: ");
    scanf("%d", &height);
    double x = (rand() / (double)RAND_MAX - 0.5) * width;
    double y = (rand() / (double)RAND_MAX - 0.5) * height;
    printf("The drop lands at (%.2f, %.2f)\n", x, y);
    printf("Distance from the centre: %.2f\n", sqrt(x * x + y * y));
    return 0;
}
