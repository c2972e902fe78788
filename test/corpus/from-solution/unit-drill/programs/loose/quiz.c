#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int i, c = 0;
    float want, got;
    srand(time(NULL));
    for (i = 0; i < 5; i++) {
        int n = rand() % 10, t = rand() % 2 + 1;
        if (t == 1) { printf("%d inches in centimeters: ", n); want = n * 2.54; }
        else if (t == 2) { printf("%d miles in kilometers: ", n); want = n * 1.609; }
        else { printf("%d kilograms in pounds: ", n); want = n * 2.205; }
        scanf("%f", &got);
        int diff = abs(got - want);
        if (diff <= 0.1) { printf("Right!\n"); c++; }
        else printf("Wrong, its %.2f\n", want);
    }
    c *= 20;
    printf("Percent: %d\nLetter: %c\n", c, c >= 90 ? 'A' : c >= 80 ? 'B' : c >= 70 ? 'C' : c >= 60 ? 'D' : 'F');
    return 0;
}
