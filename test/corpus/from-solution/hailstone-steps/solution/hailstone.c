#include <stdio.h>

int main(void) {
    char again;
    do {
        long n;
        while (1) {
            printf("Starting number: ");
            if (scanf("%ld", &n) != 1) return 1;
            if (n >= 1) break;
            printf("The number must be positive.\n");
        }
        long largest = n;
        int steps = 0;
        printf("Sequence: %ld", n);
        while (n != 1) {
            n = n % 2 == 0 ? n / 2 : 3 * n + 1;
            printf(" %ld", n);
            steps++;
            if (n > largest) largest = n;
        }
        printf("\nSteps: %d\nLargest: %ld\n", steps, largest);
        printf("Go again (y/n)? ");
        if (scanf(" %c", &again) != 1) return 1;
    } while (again == 'y');
    printf("Goodbye.\n");
    return 0;
}
