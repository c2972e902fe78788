#include <stdio.h>

#define DAYS 7

int main(void) {
    int temps[DAYS], sum = 0;
    printf("Weekly Weather Report\n");
    for (int i = 0; i < DAYS; i++) {
        printf("Temperature for day %d: ", i + 1);
        if (scanf("%d", &temps[i]) != 1) return 1;
        sum += temps[i];
    }
    double average = (double) sum / DAYS;
    int high = temps[0], low = temps[0], above = 0;
    for (int i = 0; i < DAYS; i++) {
        if (temps[i] > high) high = temps[i];
        if (temps[i] < low) low = temps[i];
        if (temps[i] > average) above++;
    }
    printf("Average: %.1f\n", average);
    printf("High: %d\n", high);
    printf("Low: %d\n", low);
    printf("Days above average: %d\n", above);
    return 0;
}
